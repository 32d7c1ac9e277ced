import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReportKind, reportKinds } from '@tillroll/shared';
import {
  Banknote,
  BookOpenText,
  ChartLine,
  CircleAlert,
  Download,
  FileArchive,
  Package,
  Trash2,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useDownload } from '../../api/files.ts';
import { useRights } from '../../api/session.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { Waiting } from '../../ui/states.tsx';
import { type Report, reportsQuery } from './queries.ts';
import { ReportSheet } from './ReportSheet.tsx';
import { useReportTexts } from './texts.ts';

const icons = { sales: ChartLine, ledger: BookOpenText, close: Banknote, stock: Package, documents: FileArchive };

/** Up to this many files stand above the list of reports, where a new one is seen at once. */
const mostOnTop = 3;

function File({ id, kind, format, period, fileName, status, progress, problem }: Report) {
  const { t } = useReportTexts();
  const download = useDownload();
  const discard = useMutation({
    mutationFn: () => api.staff.reports[':id'].$delete({ param: { id } }),
    onSettled: () => refresh('reports', 'files'),
  });
  const title = `${t(`reports:kind.${kind}`)} · ${format.toUpperCase()}`;
  const making = status === 'making';
  const bar = <ProgressBar label={t('reports:making', { progress })} value={progress} max={100} />;
  return (
    <div className="report-file">
      {status === 'ready' && (
        <ButtonCell
          tone="accent"
          icon={Download}
          title={title}
          subtitle={period}
          onClick={() => download(`/api/staff/reports/${id}/file`, fileName)}
        />
      )}
      {making && <Cell icon={icons[kind]} title={title} subtitle={bar} />}
      {problem && <Cell icon={CircleAlert} title={title} subtitle={`${period}\n${problem.title}`} />}
      <IconButton
        icon={making ? X : Trash2}
        label={`${t(making ? 'reports:cancel' : 'office-reports:delete')}: ${title}`}
        disabled={discard.isPending}
        onClick={() => discard.mutate()}
      />
    </div>
  );
}

export function ReportsPage() {
  const { t } = useReportTexts();
  const query = useQuery(reportsQuery);
  const [asked, ask] = useState<ReportKind>();
  const kinds = useRights().includes('books') ? reportKinds : (['close'] as const);
  const files = query.data?.items ?? [];
  const list = (some: Report[], title: string) =>
    some.length > 0 && (
      <Section title={title} footer={some.at(-1) === files.at(-1) && t('office-reports:kept')}>
        {some.map((report) => (
          <File key={report.id} {...report} />
        ))}
      </Section>
    );
  return (
    <Page title={t('office-reports:files')}>
      {list(files.slice(0, mostOnTop), t('office-reports:yours'))}
      <Section title={t('office-reports:new')}>
        {kinds.map((kind) => (
          <ButtonCell
            key={kind}
            icon={icons[kind]}
            title={t(`reports:kind.${kind}`)}
            subtitle={t(`office-reports:about.${kind}`)}
            onClick={() => ask(kind)}
          />
        ))}
      </Section>
      {list(files.slice(mostOnTop), t('office-reports:earlier'))}
      {query.error && <Waiting query={query} />}
      {asked && (
        <ReportSheet kind={asked} days={asked === 'close' ? 'today' : 'month'} onClose={() => ask(undefined)} />
      )}
    </Page>
  );
}
