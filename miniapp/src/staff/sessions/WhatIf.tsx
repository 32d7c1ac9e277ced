import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { meQuery } from '../../api/session.ts';
import { Choice } from '../../ui/choices.tsx';
import { Cell, Section } from '../../ui/list.tsx';
import { Notice, Waiting } from '../../ui/states.tsx';
import {
  choicesQuery,
  type Fork,
  type Graph,
  type Session,
  type Step,
  type Steps,
  type Supposition,
} from './queries.ts';
import { Select } from './Select.tsx';
import { Story } from './Story.tsx';
import { useWords } from './words.ts';

type Supposed = NonNullable<Supposition['event']>;

interface Props {
  session: Session;
  page: Steps;
  /** Another event comes after step `seq`. Other versions hold from step `from`. */
  seq: number;
  from: number;
  really: { step: Step; graph: Graph | undefined };
  supposition: Supposition | undefined;
  fork: UseQueryResult<Fork>;
  onSuppose: (supposition: Supposition | undefined) => void;
}

export function WhatIf({ session, page, seq, from, really, supposition, fork, onSuppose }: Props) {
  const words = useWords();
  const { t } = words;
  const me = useQuery(meQuery).data;
  const choices = useQuery(choicesQuery(session.id, seq));
  const [picked, setPicked] = useState({ event: '', asMe: false, flow: '', policy: '' });
  if (!choices.data) return <Waiting query={choices} />;
  const { events, flows, policies } = choices.data;

  const used = page.steps.flatMap((step) => (step.seq < from ? [] : step.calls.map(({ decision }) => decision)));
  const changes = [...new Map(used.map(({ rule, effect }) => [rule, effect]))].flatMap(([id, real]) =>
    (['deny', 'approve', 'allow'] as const).flatMap((effect) => (id && effect !== real ? { id, effect } : [])),
  );

  function pick(change: Partial<typeof picked>) {
    const next = { ...picked, ...change };
    setPicked(next);
    const chosen = next.event ? events[Number(next.event)]?.event : undefined;
    const actor = next.asMe && me ? { role: me.role, id: 'me' } : undefined;
    const event = chosen?.type === 'command' ? { ...chosen, actor } : chosen;
    const rule = changes.find(({ id, effect }) => `${effect} ${id}` === next.policy);
    const versions = { flow: next.flow || undefined, rule, policy: (!rule && next.policy) || undefined };
    onSuppose(event || next.flow || next.policy ? { after: event ? seq : from - 1, event, ...versions } : undefined);
  }

  function describe(event: Supposed, tool = '') {
    if (event.type === 'tick') return t('office-sessions:type.tick');
    if (!('name' in event))
      return t(`office-sessions:type.${event.type === 'failed' ? 'failed' : 'refused'}`, { what: words.tool(tool) });
    const { approve, ...data } = event.data ?? {};
    if (tool) return `${t(approve ? 'approvals.approve.approval' : 'approvals.reject')}: ${words.tool(tool)}`;
    const values = Object.values(data).filter((value) => typeof value === 'string' && value !== '…');
    return [words.event(event.name), ...values].join(' · ');
  }

  const same = { value: '', text: t('office-sessions:whatIf.same') };
  const versionsOf = (versions: typeof flows) =>
    versions.map(({ hash, createdAt, current }) => ({
      value: hash,
      text: current
        ? t('office-sessions:whatIf.current')
        : t('office-sessions:whatIf.dated', { time: words.time(createdAt) }),
    }));

  return (
    <>
      <Section title={t('office-sessions:whatIf.events', { step: seq })}>
        {events.length === 0 ? (
          <p className="padded what-if-none">{t('office-sessions:whatIf.noEvents')}</p>
        ) : (
          <Select
            label={t('office-sessions:data.event')}
            options={[
              same,
              ...events.map(({ event, tool }, index) => ({ value: String(index), text: describe(event, tool) })),
            ]}
            value={picked.event}
            onChange={(event) => pick({ event })}
          />
        )}
        {supposition?.event?.type === 'command' && (
          <Choice
            title={t('office-sessions:whatIf.asMe')}
            checked={picked.asMe}
            onChange={() => pick({ asMe: !picked.asMe })}
          />
        )}
      </Section>
      <Section
        title={t('office-sessions:whatIf.versions', { step: supposition?.event ? seq + 1 : from })}
        footer={t('office-sessions:whatIf.safe')}
      >
        <Select
          label={t('office-sessions:whatIf.policy')}
          options={[
            same,
            ...changes.map(({ id, effect }) => ({
              value: `${effect} ${id}`,
              text: t(`office-sessions:whatIf.${effect}`, { what: words.rule(id) }),
            })),
            ...versionsOf(policies),
          ]}
          value={picked.policy}
          onChange={(policy) => pick({ policy })}
        />
        <Select
          label={t('office-sessions:whatIf.flow')}
          options={[same, ...versionsOf(flows)]}
          value={picked.flow}
          onChange={(flow) => pick({ flow })}
        />
      </Section>
      {supposition && (fork.data ? <Outcome fork={fork.data} really={really} /> : <Waiting query={fork} />)}
    </>
  );
}

function Outcome({ fork, really }: { fork: Fork } & Pick<Props, 'really'>) {
  const { t, state, tool, event } = useWords();
  const { steps, graphs, needs, ignored, cut } = fork;
  const last = steps.at(-1);
  const placeOf = (step?: Step, graph?: Graph) => {
    if (!step || !graph) return '—';
    const held = step.state.status === 'parked' ? ` · ${t('office-sessions:phase.parked')}` : '';
    return state(step.state.at, graph) + held;
  };
  return (
    <>
      <Section>
        <Cell
          title={t('office-sessions:whatIf.would')}
          after={<b className="supposed">{placeOf(last, last && graphs[last.flow])}</b>}
        />
        <Cell title={t('office-sessions:whatIf.really')} after={placeOf(really.step, really.graph)} />
      </Section>
      {last && <Story steps={steps} graphs={graphs} />}
      {ignored.length > 0 && (
        <Notice>{t('office-sessions:whatIf.ignored', { what: ignored.map(event).join(', ') })}</Notice>
      )}
      {needs.length > 0 && <Notice>{t('office-sessions:whatIf.needs', { what: needs.map(tool).join(', ') })}</Notice>}
      {cut && <Notice>{t('office-sessions:whatIf.cut')}</Notice>}
    </>
  );
}
