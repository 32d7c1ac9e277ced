import { useQuery } from '@tanstack/react-query';
import { Link } from 'lucide-react';
import { api, read } from '../api/client.ts';
import { useTexts } from '../i18n.ts';
import { copy } from '../ui/copy.ts';
import { ButtonCell, Section } from '../ui/list.tsx';

/** The link is fetched ahead, since a browser lets a page copy only in direct answer to a tap. */
export function ShareLink({ id }: { id: number }) {
  const { t } = useTexts();
  const { data } = useQuery({
    queryKey: ['link', id],
    queryFn: () => read(api.products[':id'].link.$get({ param: { id: String(id) } })),
  });
  return (
    data && (
      <Section>
        <ButtonCell tone="accent" icon={Link} title={t('app:product.share')} onClick={() => copy(data.link)} />
      </Section>
    )
  );
}
