import { FileCode, Globe, ShieldCheck, Zap } from 'lucide-react';
import { useState } from 'react';
import { Code } from '../../ui/Code.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';
import type { Version } from './queries.ts';
import './flows.css';

/** What one version starts on and may do. */
export function Grants({ title, version }: { title: string; version: Version }) {
  const { t } = useOfficeTexts();
  const [reading, setReading] = useState(false);
  const { hash, description, trigger, tools, webhooks, limits, source } = version;
  return (
    <Section title={title} footer={limits}>
      <Cell icon={Zap} title={trigger} subtitle={description && <bdi>{description}</bdi>} />
      {tools.map(({ name, title, added }) => (
        <Cell
          key={name}
          icon={ShieldCheck}
          title={title}
          subtitle={<Code>{name}</Code>}
          after={added && <Badge tone="warning">{t('office-flows:new')}</Badge>}
        />
      ))}
      {webhooks.map(({ url, personal }) => (
        <Cell
          key={`${url} ${personal}`}
          icon={Globe}
          title={<Code>{url}</Code>}
          subtitle={
            personal.length > 0 ? (
              <strong>{t('flowPersonal', { fields: personal.join(', ') })}</strong>
            ) : (
              t('flowNoPersonal')
            )
          }
        />
      ))}
      <ButtonCell
        icon={FileCode}
        title={t('office-flows:source')}
        subtitle={<Code>{hash}</Code>}
        onClick={() => setReading(true)}
      />
      {reading && (
        <Sheet title={t('office-flows:source')} onClose={() => setReading(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard needs something in the sheet to scroll by */}
          <pre className="flow-source" dir="ltr" tabIndex={0}>
            {source}
          </pre>
        </Sheet>
      )}
    </Section>
  );
}
