import { useQuery } from '@tanstack/react-query';
import { Copy, Download, ExternalLink } from 'lucide-react';
import { read } from '../api/client.ts';
import { useDownload } from '../api/files.ts';
import { useTexts } from '../i18n.ts';
import { openLink } from '../telegram.ts';
import { copy } from '../ui/copy.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { Waiting } from '../ui/states.tsx';
import { orderApi } from './queries.ts';

/** The keys, links and files of a paid digital order. */
export function Goods({ id }: { id: string }) {
  const { t } = useTexts();
  const download = useDownload();
  const query = useQuery({
    queryKey: ['order', id, 'goods'],
    queryFn: () => read(orderApi.goods.$get({ param: { id } })),
  });
  if (!query.data) return <Waiting query={query} />;
  return query.data.items.map(({ variant, title, keys, link, fileName }) => (
    <Section key={variant} title={title}>
      {keys.map((key) => (
        <ButtonCell
          key={key}
          tone="accent"
          icon={Copy}
          title={<code>{key}</code>}
          subtitle={t('app:order.copyKey')}
          onClick={() => copy(key)}
        />
      ))}
      {link && (
        <ButtonCell tone="accent" icon={ExternalLink} title={t('app:order.openLink')} onClick={() => openLink(link)} />
      )}
      {fileName && (
        <ButtonCell
          tone="accent"
          icon={Download}
          title={fileName}
          onClick={() => download(`/api/orders/${id}/goods/${variant}`, fileName)}
        />
      )}
    </Section>
  ));
}
