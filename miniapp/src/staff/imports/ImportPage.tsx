import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleCheck, FileSpreadsheet, LoaderCircle } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { goBack } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { Preview } from './Preview.tsx';
import { type Import, importApi, importQuery } from './queries.ts';
import { useImportTexts } from './texts.ts';
import './imports.css';

function Cancel({ id }: { id: string }) {
  const { t } = useImportTexts();
  const cancel = useMutation({
    mutationFn: () => importApi.cancel.$post({ param: { id } }),
    onSuccess() {
      goBack();
      void refresh('imports');
    },
  });
  return (
    <Button quiet busy={cancel.isPending} onClick={() => cancel.mutate()}>
      {t('office-imports:cancel')}
    </Button>
  );
}

function Stage({ job }: { job: Import }) {
  const { t, number } = useImportTexts();
  const { id, status, summary, chunks, staged, hash } = job;
  if (status === 'reading' || !summary || !hash) {
    const title = chunks ? t('office-imports:staging') : t('office-imports:reading');
    return (
      <Placeholder icon={FileSpreadsheet} title={title} text={t('office-imports:readingHint')}>
        {chunks ? (
          <div className="import-progress">
            <ProgressBar label={title} max={chunks} value={staged} />
          </div>
        ) : (
          <LoaderCircle className="import-spinner spinning" size={24} />
        )}
        <Cancel id={id} />
      </Placeholder>
    );
  }
  if (status === 'previewed') return <Preview {...{ job, summary, hash }} cancel={<Cancel id={id} />} />;
  const counts = { created: number(summary.created), updated: number(summary.updated - summary.unchanged) };
  const pictures = job.options.pictures ? t('office-imports:picturesFollow') : '';
  return (
    <Placeholder
      icon={CircleCheck}
      title={t('office-imports:applied')}
      text={`${t('office-imports:counts', counts)} ${pictures}`}
    >
      <Button onClick={goBack}>{t('office-imports:done')}</Button>
    </Placeholder>
  );
}

export function ImportPage({ id }: { id: string }) {
  const { t } = useImportTexts();
  const query = useQuery(importQuery(id));
  return (
    <Page title={t('office-imports:import')}>
      {query.data && !query.error ? <Stage job={query.data} /> : <Waiting query={query} />}
    </Page>
  );
}
