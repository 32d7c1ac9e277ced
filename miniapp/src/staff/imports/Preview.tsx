import { Columns3, FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Notice } from '../../ui/states.tsx';
import { ColumnsSheet } from './ColumnsSheet.tsx';
import { Changes, Problems } from './findings.tsx';
import { type Import, importApi, type Summary, useImportStep } from './queries.ts';
import { useImportTexts } from './texts.ts';

interface Props {
  job: Import;
  summary: Summary;
  hash: string;
  cancel: ReactNode;
}

function Counts({ summary: { created, updated, unchanged, offSale } }: Pick<Props, 'summary'>) {
  const { t, number } = useImportTexts();
  return (
    <Section title={t('office-imports:outcome')} footer={t('office-imports:outcomeHint')}>
      <Cell title={t('office-imports:created')} after={number(created)} />
      <Cell title={t('office-imports:updated')} after={number(updated - unchanged)} />
      {unchanged > 0 && <Cell title={t('office-imports:unchanged')} after={number(unchanged)} />}
      {offSale > 0 && (
        <Cell title={t('office-imports:offSale')} after={<Badge tone="warning">{number(offSale)}</Badge>} />
      )}
    </Section>
  );
}

function Findings({ job: { id, options }, summary, hash }: Omit<Props, 'cancel'>) {
  const { t, number } = useImportTexts();
  const counts = {
    problems: summary.errors + summary.warnings,
    changes: summary.created + summary.updated - summary.unchanged,
  };
  const lists = (['problems', 'changes'] as const).filter((list) => counts[list] > 0);
  const [shown, show] = useState(lists[0]);
  const tabs = lists.map((value) => ({ value, text: `${t(`office-imports:${value}`)} · ${number(counts[value])}` }));
  const reading = { id, version: [hash, options] };
  return (
    <>
      {lists.length > 1 && (
        <Picker label={t('office-imports:details')} look="tabs" options={tabs} value={shown} onChange={show} />
      )}
      {shown === 'problems' && <Problems {...reading} titled={lists.length === 1} />}
      {shown === 'changes' && <Changes {...reading} titled={lists.length === 1} currency={summary.currency} />}
    </>
  );
}

export function Preview({ job, summary, hash, cancel }: Props) {
  const { t, number } = useImportTexts();
  const [mapping, setMapping] = useState(false);
  const { options } = job;
  const param = { id: job.id };
  const revise = useImportStep((change: Partial<Import['options']>) =>
    read(importApi.options.$put({ param, json: { ...options, ...change } })),
  );
  const apply = useImportStep(() => read(importApi.apply.$post({ param, json: { hash } })));
  const busy = revise.isPending || apply.isPending;
  const sound = summary.errors === 0;
  const changes = summary.created + summary.updated - summary.unchanged;
  const format = t(`office-imports:format.${summary.format}`);
  const used = summary.columns.filter(({ field, translation }) => field || translation).length;

  return (
    <>
      {!sound && <Notice tone="danger">{t('office-imports:hasErrors')}</Notice>}
      {sound && changes > 0 && summary.warnings > 0 && (
        <Notice tone="warning">{t('office-imports:hasWarnings')}</Notice>
      )}
      {sound && changes === 0 && <Notice>{t('office-imports:nothingToDo')}</Notice>}
      <Section label={t('office-imports:file')}>
        <Cell
          icon={FileSpreadsheet}
          title={job.name}
          subtitle={`${format} · ${t('office-imports:pricesIn', summary)}`}
        />
        {summary.columns.length > 0 && (
          <ButtonCell
            icon={Columns3}
            title={t('office-imports:columns')}
            after={t('office-imports:used', { used, all: summary.columns.length })}
            disabled={busy}
            onClick={() => setMapping(true)}
          />
        )}
        {(sound ? (['pictures', 'stock'] as const) : []).map((option) => (
          <Switch
            key={option}
            title={t(`office-imports:option.${option}`)}
            subtitle={t(`office-imports:option.${option}Hint`)}
            checked={options[option]}
            disabled={busy}
            onChange={(on) => revise.mutate({ [option]: on })}
          />
        ))}
      </Section>
      {sound && changes > 0 && <Counts summary={summary} />}
      <div className="import-actions">
        {sound && changes > 0 && (
          <Button busy={apply.isPending} disabled={busy} onClick={() => apply.mutate()}>
            {t('office-imports:apply', { count: changes, number: number(changes) })}
          </Button>
        )}
        {cancel}
      </div>
      <Findings key={JSON.stringify([hash, options])} {...{ job, summary, hash }} />
      {mapping && (
        <ColumnsSheet
          columns={summary.columns}
          onClose={() => setMapping(false)}
          onSave={(map) => {
            setMapping(false);
            revise.mutate({ map });
          }}
        />
      )}
    </>
  );
}
