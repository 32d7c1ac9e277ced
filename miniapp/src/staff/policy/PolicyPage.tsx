import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Notice, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Policy, readPolicy, type Stored } from './queries.ts';
import { RefundControls } from './RefundControls.tsx';
import { RuleSheet } from './RuleSheet.tsx';
import { TrialSheet } from './TrialSheet.tsx';

const topics = ['products', 'coupons', 'broadcasts', 'cancellations', 'settings'] as const;

export function PolicyPage() {
  const { t } = useOfficeTexts();
  const query = useQuery({ queryKey: ['policy'], queryFn: () => readPolicy() });
  return (
    <Page title={t('office-policy:title')}>
      {query.data ? <Editor stored={query.data} /> : <Waiting query={query} />}
    </Page>
  );
}

function Editor({ stored }: { stored: Stored }) {
  const { t, time } = useOfficeTexts();
  // A draft remembers the version that it began from, so that it cannot undo another owner's change unseen.
  const [draft, setDraft] = useState<{ policy: Policy; after: number }>();
  const [sheet, setSheet] = useState<'trial' | { rule: number }>();
  const { policy, after } = draft ?? { policy: stored.policy, after: stored.version };
  const { rules, secondPerson, trustModel } = policy;
  const change = (changes: Partial<Policy>) => setDraft({ policy: { ...policy, ...changes }, after });
  const close = () => setSheet(undefined);
  const goBack = useMutation({
    mutationFn: readPolicy,
    onSuccess(earlier) {
      setDraft({ policy: earlier.policy, after: stored.version });
      setSheet('trial');
    },
  });

  return (
    <>
      <RefundControls refunds={policy.refunds} onChange={(refunds) => change({ refunds })} />
      <Section title={t('office-policy:secondPerson')} footer={t('office-policy:secondPersonFooter')}>
        {topics.map((topic) => (
          <Switch
            key={topic}
            title={t(`office-policy:topics.${topic}`)}
            checked={secondPerson.includes(topic)}
            onChange={(on) =>
              change({ secondPerson: topics.filter((one) => (one === topic ? on : secondPerson.includes(one))) })
            }
          />
        ))}
      </Section>
      <Section title={t('office-policy:rules')} footer={t('office-policy:rulesFooter')}>
        {rules.map(({ id, tools, when, effect }, rule) => (
          <ButtonCell
            key={id}
            title={id}
            subtitle={<code dir="ltr">{tools ? `${tools.join(', ')}: ${when}` : when}</code>}
            after={t(`office-policy:effects.${effect}`)}
            onClick={() => setSheet({ rule })}
          />
        ))}
        <ButtonCell
          tone="accent"
          icon={Plus}
          title={t('office-policy:addRule')}
          onClick={() => setSheet({ rule: rules.length })}
        />
      </Section>
      {trustModel.length > 0 && (
        <Notice tone="warning">{t('office-policy:trusted', { tools: trustModel.join(', ') })}</Notice>
      )}
      {stored.history.length > 0 && (
        <Section title={t('office-policy:history')} footer={t('office-policy:historyFooter')}>
          {stored.history.map(({ version, author, createdAt }) => {
            const cell = {
              title: t('office-policy:version', { version }),
              subtitle: [time(createdAt), author].filter(Boolean).join(' · '),
            };
            if (version === stored.version) return <Cell key={version} {...cell} after={t('office-policy:inForce')} />;
            return <ButtonCell key={version} {...cell} onClick={() => goBack.mutate(version)} />;
          })}
          <ButtonCell title={t('office-policy:default')} onClick={() => goBack.mutate(0)} />
        </Section>
      )}
      {draft && (
        <div className="buttons unsaved">
          <Button onClick={() => setSheet('trial')}>{t('office-policy:review')}</Button>
          <Button quiet onClick={() => setDraft(undefined)}>
            {t('office-policy:discard')}
          </Button>
        </div>
      )}
      {sheet === 'trial' && (
        <TrialSheet policy={policy} after={after} onSaved={() => setDraft(undefined)} onClose={close} />
      )}
      {typeof sheet === 'object' && (
        <RuleSheet policy={policy} index={sheet.rule} tools={stored.tools} onChange={change} onClose={close} />
      )}
    </>
  );
}
