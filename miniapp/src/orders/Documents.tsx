import { useQuery } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import { read } from '../api/client.ts';
import { useDownload } from '../api/files.ts';
import { useTexts } from '../i18n.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { orderApi } from './queries.ts';

export function Documents({ id }: { id: string }) {
  const { t, money, time } = useTexts();
  const download = useDownload();
  const { data } = useQuery({
    queryKey: ['order', id, 'documents'],
    queryFn: () => read(orderApi.documents.$get({ param: { id } })),
  });
  if (!data?.items.length) return null;
  return (
    <Section title={t('app:order.documents')}>
      {data.items.map(({ number, kind, total, currency, issuedAt }) => (
        <ButtonCell
          key={number}
          tone="accent"
          icon={FileDown}
          title={t(`document.${kind}`, { number })}
          subtitle={`${money(total, currency)} · ${time(issuedAt)}`}
          onClick={() => download(`/api/orders/${id}/documents/${number}`, `${number}.pdf`)}
        />
      ))}
    </Section>
  );
}
