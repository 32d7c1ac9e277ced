import { useMutation, useQuery } from '@tanstack/react-query';
import { Ban, DatabaseBackup, FileDown, FileText, Send, Trash2, Undo2 } from 'lucide-react';
import { refresh } from '../api/cache.ts';
import { api, erased, read } from '../api/client.ts';
import { useDownload } from '../api/files.ts';
import { useTexts } from '../i18n.ts';
import { confirm } from '../telegram.ts';
import { ButtonCell, Cell, Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { Notice, Waiting } from '../ui/states.tsx';
import { type Erasure, numbersOf } from './erasure.ts';

const queryKey = ['people', 'my erasure'];

export function PrivacyPage() {
  const { t } = useTexts();
  const query = useQuery({ queryKey, queryFn: () => read(api.me.erasure.$get()), staleTime: 0 });
  const download = useDownload();
  return (
    <Page title={t('privacy.title')}>
      <Section footer={t('privacy.held')}>
        <ButtonCell
          tone="accent"
          icon={FileDown}
          title={t('privacy.export')}
          onClick={() => download('/api/me/data.json', 'my-data.json')}
        />
      </Section>
      {query.data ? <Erase erasure={query.data} /> : <Waiting query={query} />}
      <Outlives />
    </Page>
  );
}

function Outlives() {
  const { t } = useTexts();
  const { data } = useQuery({ queryKey: ['shop', 'retention'], queryFn: () => read(api.retention.$get()) });
  if (!data) return null;
  return (
    <Section title={t('privacy.outlives')}>
      <Cell icon={FileText} title={t('privacy.outlivesInvoice', data)} />
      <Cell icon={Ban} title={t('privacy.outlivesBlock', data)} />
      <Cell icon={DatabaseBackup} title={t('privacy.outlivesBackup', data)} />
      {data.outsiders.map((outsider) => (
        <Cell key={outsider} icon={Send} title={t(`privacy.outlives${outsider}`)} />
      ))}
    </Section>
  );
}

function Erase({ erasure }: { erasure: Erasure }) {
  const { t } = useTexts();
  const erase = useMutation({
    async mutationFn() {
      if (!(await confirm(t('privacy.sure'), { yes: t('privacy.yes'), no: t('privacy.keep') }))) return;
      if ((await read(api.me.erasure.$post())).status === 'erased') erased.set(true);
      else await refresh(...queryKey);
    },
  });
  const keep = useMutation({ mutationFn: () => api.me.erasure.$delete(), onSuccess: () => refresh(...queryKey) });
  const waits = erasure.waitsFor.length > 0 ? t('privacy.waitsFor', { orders: numbersOf(erasure) }) : '';
  if (erasure.status === 'waiting') {
    return (
      <>
        <Notice tone="warning">{`${t('privacy.waiting')} ${waits}`}</Notice>
        <Section>
          <ButtonCell tone="accent" icon={Undo2} title={t('privacy.keep')} onClick={() => keep.mutate()} />
        </Section>
      </>
    );
  }
  return (
    <Section footer={`${t('privacy.eraseText')} ${waits}`}>
      <ButtonCell
        tone="danger"
        icon={Trash2}
        title={t('privacy.erase')}
        disabled={erase.isPending}
        onClick={() => erase.mutate()}
      />
    </Section>
  );
}
