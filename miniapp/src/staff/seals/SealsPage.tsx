import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Copy, Stamp } from 'lucide-react';
import { itemsOf, paged, refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { Code } from '../../ui/Code.tsx';
import { copy } from '../../ui/copy.ts';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { NextPage, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

export function SealsPage() {
  const { t, time } = useOfficeTexts();
  const query = useInfiniteQuery({
    queryKey: ['seals'],
    ...paged((cursor) => read(api.staff.seals.$get({ query: { cursor } }))),
    staleTime: 0,
  });
  const seal = useMutation({ mutationFn: () => read(api.staff.seals.$post()), onSuccess: () => refresh('seals') });
  const publicKey = query.data?.pages[0]?.publicKey;
  const seals = itemsOf(query) ?? [];
  return (
    <Page title={t('office-seals:title')}>
      <Section footer={t('office-seals:about')}>
        <ButtonCell
          tone="accent"
          icon={Stamp}
          title={t('office-seals:sealNow')}
          disabled={seal.isPending}
          onClick={() => seal.mutate()}
        />
      </Section>
      {publicKey ? (
        <Section title={t('office-seals:key')} footer={t('office-seals:keyText')}>
          <Cell title={<Code>{publicKey}</Code>} />
          <ButtonCell tone="accent" icon={Copy} title={t('office-seals:copyKey')} onClick={() => copy(publicKey)} />
        </Section>
      ) : (
        <Waiting query={query} />
      )}
      {seals.length > 0 && (
        <Section title={t('office-seals:made')}>
          {seals.map(({ number, at, digest }) => (
            <Cell
              key={number}
              title={t('office-seals:seal', { number, time: time(at) })}
              subtitle={<Code>{digest}</Code>}
            />
          ))}
        </Section>
      )}
      <NextPage query={query} />
    </Page>
  );
}
