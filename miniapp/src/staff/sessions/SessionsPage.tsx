import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Radio, SearchX } from 'lucide-react';
import { useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import { go } from '../../router.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { useSearch } from '../../ui/settled.ts';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { flowsQuery, type Session, sessionsQuery } from './queries.ts';
import { Select } from './Select.tsx';
import { Standing } from './Standing.tsx';
import { useWords } from './words.ts';

const phases = ['open', 'parked', 'ended'] as const;

export function SessionsPage() {
  const words = useWords();
  const { t } = words;
  const { typed, setTyped, q } = useSearch();
  const [phase, setPhase] = useState<(typeof phases)[number] | ''>('');
  const [flow, setFlow] = useState('');
  const [day, setDay] = useState('');
  const query = useInfiniteQuery(
    sessionsQuery({ q, phase: phase || undefined, flow: flow || undefined, day: day || undefined }),
  );
  const sessions = itemsOf(query);
  const all = { value: '' as const, text: t('office-sessions:all') };
  const flows = (useQuery(flowsQuery).data?.items ?? []).map((value) => ({ value, text: words.flow(value) }));
  const follow = (
    <IconButton icon={Radio} label={t('office-sessions:follow')} onClick={() => go({ page: 'session' })} />
  );

  return (
    <Page title={t('office-sessions:title')} actions={follow}>
      <SearchField label={t('office-sessions:search')} value={typed} onChange={setTyped} />
      {!q && (
        <>
          <Picker
            look="tabs"
            label={t('office-sessions:title')}
            options={[all, ...phases.map((value) => ({ value, text: t(`office-sessions:phase.${value}`) }))]}
            value={phase}
            onChange={setPhase}
          />
          <Section>
            <Select
              label={t('office-sessions:kind')}
              options={[all, ...flows.toSorted((a, b) => a.text.localeCompare(b.text))]}
              value={flow}
              onChange={setFlow}
            />
            <label className="cell session-filter">
              {t('office-sessions:until')}
              <input type="date" max="9999-12-31" value={day} onChange={({ target }) => setDay(target.value)} />
            </label>
          </Section>
        </>
      )}
      {!sessions && <Waiting query={query} />}
      {sessions?.length === 0 && <Placeholder icon={SearchX} title={t('office-sessions:none')} />}
      {sessions && sessions.length > 0 && (
        <Section>
          {sessions.map((session) => (
            <SessionCell key={session.id} session={session} />
          ))}
        </Section>
      )}
      <NextPage query={query} />
    </Page>
  );
}

function SessionCell({ session }: { session: Session }) {
  const { t, time, title, who } = useWords();
  const { id, flow, order, starter, startedAt } = session;
  const about = flow !== 'order' && order ? t('order', { number: order.number }) : who(starter);
  return (
    <ButtonCell
      title={title(session)}
      subtitle={`${time(startedAt)} · ${about}`}
      after={<Standing session={session} />}
      onClick={() => go({ page: 'session', id })}
    />
  );
}
