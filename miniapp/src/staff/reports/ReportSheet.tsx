import { useMutation, useQuery } from '@tanstack/react-query';
import { formatsOf, type Interval, type ReportFormat, type ReportKind, reportIntervals } from '@tillroll/shared';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, describe } from '../../api/client.ts';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { type Choice, PeriodPicker, usePeriod } from './PeriodPicker.tsx';
import { schedulesQuery } from './queries.ts';
import { useReportTexts } from './texts.ts';

/** The days that a report is offered for. The shop judges each request. */
export function useDaysOf(kind: ReportKind) {
  const other = useRights().includes('books') ? 'day' : 'none';
  return kind === 'close' ? ({ names: ['today', 'yesterday'], other } as const) : {};
}

function Schedules({ kind, format }: { kind: ReportKind; format: ReportFormat }) {
  const { t } = useReportTexts();
  const { data } = useQuery(schedulesQuery);
  const change = useMutation({
    mutationFn: (json: { every: Interval; format: ReportFormat | null }) =>
      api.staff['report-schedules'].$put({ json: { kind, ...json } }),
    onSettled: () => refresh('reports', 'schedules'),
    meta: { inlineError: true },
  });
  const items = [...(change.isPending ? [{ kind, ...change.variables }] : []), ...(data?.items ?? [])];
  return (
    <Section title={t('reports:schedule')} footer={change.error ? describe(change.error) : t('reports:scheduleText')}>
      {reportIntervals.map((every) => {
        const sentAs = items.find((item) => item.kind === kind && item.every === every)?.format;
        return (
          <Switch
            key={every}
            title={t(`reports:every.${every}`)}
            after={sentAs?.toUpperCase()}
            checked={Boolean(sentAs)}
            disabled={!data}
            onChange={(on) => change.mutate({ every, format: on ? format : null })}
          />
        );
      })}
    </Section>
  );
}

interface Props {
  kind: ReportKind;
  days: Choice;
  onClose: () => void;
  onStart?: () => void;
}

export function ReportSheet({ kind, days, onClose, onStart }: Props) {
  const { t } = useReportTexts();
  const [picked, offered, formats] = [usePeriod(days), useDaysOf(kind), formatsOf(kind)];
  const [format, setFormat] = useState(formats[0]);
  const [toChat, setToChat] = useState(false);
  const schedules = useRights().includes('books');
  const start = useMutation({
    mutationFn: () => api.staff.reports.$post({ json: { kind, format, toChat, ...picked.period }, header: {} }),
    async onSuccess() {
      await refresh('reports', 'files');
      onClose();
      onStart?.();
    },
    meta: { inlineError: true },
  });
  return (
    <Sheet
      title={t(`reports:kind.${kind}`)}
      onClose={onClose}
      action={{ text: t('office-reports:make'), busy: start.isPending, onClick: start.mutate }}
      error={start.error}
    >
      {kind !== 'stock' && <PeriodPicker {...picked} {...offered} />}
      {formats.length > 1 && (
        <Picker
          label={t('office-reports:format')}
          look="tabs"
          options={formats.map((value) => ({ value, text: value.toUpperCase() }))}
          value={format}
          onChange={setFormat}
        />
      )}
      <Section>
        <Switch title={t('office-reports:toChat')} checked={toChat} onChange={setToChat} />
      </Section>
      {schedules && <Schedules kind={kind} format={format} />}
    </Sheet>
  );
}

/** The button that turns what is on the screen into a file. */
export function AsFile(props: Pick<Props, 'kind' | 'days'>) {
  const { t } = useReportTexts();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Download} label={t('office-reports:asFile')} onClick={() => setOpen(true)} />
      {open && <ReportSheet {...props} onClose={() => setOpen(false)} onStart={() => go({ page: 'reports' })} />}
    </>
  );
}
