import { Section } from '../../ui/list.tsx';
import type { Step } from './queries.ts';
import { spelledOut, useWords } from './words.ts';

type Fields = Record<string, unknown>;

/** Each value under its whole path, such as `sale.amount`. A list stays one value. */
const flatten = (fields: object, above = ''): [string, unknown][] =>
  Object.entries(fields).flatMap(([name, value]) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? flatten(value, `${above}${name}.`)
      : [[above + name, value]],
  );

/** All that a step holds: the event, the calls that it made, and the session's data, with what changed marked. */
export function StepData({ step, before }: { step: Step; before: Step | undefined }) {
  const { t, time, what, tool, rule } = useWords();
  const { role, id } = step.actor;
  return (
    <>
      <Section title={what(step)} aside={time(step.at)}>
        <Values fields={{ actor: `${role} ${id}`, cause: step.cause, ...step.data }} />
      </Section>
      {step.calls.map(({ id, tool: name, args, origins, decision }) => (
        <Section key={id} title={t('office-sessions:underWay', { what: tool(name) })} footer={rule(decision.rule)}>
          <Values fields={{ ...args, origins, context: decision.context, decision: decision.effect }} />
        </Section>
      ))}
      <Section title={t('office-sessions:data.state')} footer={t('office-sessions:data.hidden')}>
        <Values fields={step.state.data} before={before?.state.data} />
      </Section>
    </>
  );
}

function Values({ fields, before = fields }: { fields: Fields; before?: Fields }) {
  const { time } = useWords();
  const earlier = new Map(flatten(before));

  function show(name: string, value: unknown) {
    if (typeof value === 'number' && /(^at|\.at|At|until|slot)$/.test(name) && value > 0) return time(value);
    return typeof value === 'string' ? value : value === null ? '—' : JSON.stringify(value);
  }

  return (
    <dl className="step-values">
      {flatten(fields).map(([name, value]) => (
        <div key={name} data-changed={JSON.stringify(earlier.get(name)) !== JSON.stringify(value) || undefined}>
          <dt>{spelledOut(name)}</dt>
          <dd dir="auto">{show(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}
