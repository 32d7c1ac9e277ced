import { decodeText } from '@tillroll/shared';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { go } from '../../router.ts';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { Upload } from '../../ui/Upload.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Flow, useFlows } from './queries.ts';

function Status({ flow }: { flow: Flow }) {
  const { t } = useOfficeTexts();
  if (flow.pending) return <Badge tone="warning">{t('office-flows:waiting')}</Badge>;
  return (
    <Badge tone={flow.running ? 'success' : 'muted'}>{t(flow.running ? 'office-flows:on' : 'office-flows:off')}</Badge>
  );
}

export function FlowsPage() {
  const { t } = useOfficeTexts();
  const query = useFlows();
  const [faults, setFaults] = useState<{ line: number; column: number; message: string }[]>([]);

  async function add(file: File) {
    const { faults, added } = await read(
      api.staff.flows.$post({ json: { source: decodeText(new Uint8Array(await file.arrayBuffer())) } }),
    );
    setFaults(faults);
    await refresh('flows');
    if (added) go({ page: 'flow', name: added.name });
  }

  const flows = query.data?.items;
  return (
    <Page title={t('office-flows:title')}>
      <Section footer={t('office-flows:about')}>
        <Upload icon={FileUp} title={t('office-flows:add')} accept=".yaml,.yml,.json" upload={add} />
      </Section>
      {faults.length > 0 && (
        <Section title={t('office-flows:faults')}>
          {faults.map(({ line, column, message }) => (
            <Cell
              key={`${line}:${column}:${message}`}
              title={t('office-flows:place', { line, column })}
              subtitle={<bdi lang="en">{message}</bdi>}
            />
          ))}
        </Section>
      )}
      {!flows && <Waiting query={query} />}
      {flows && flows.length > 0 && (
        <Section label={t('office-flows:title')}>
          {flows.map((flow) => (
            <ButtonCell
              key={flow.name}
              title={flow.name}
              subtitle={(flow.approved ?? flow.pending)?.trigger}
              after={<Status flow={flow} />}
              onClick={() => go({ page: 'flow', name: flow.name })}
            />
          ))}
        </Section>
      )}
    </Page>
  );
}
