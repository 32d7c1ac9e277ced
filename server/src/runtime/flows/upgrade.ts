import { z } from 'zod';
import { atRest } from '../vault/personal.ts';
import { type Flow, fieldsOf, type Schema } from './flow.ts';
import { fieldsNeeded } from './graph.ts';
import { type State, statusOf } from './state.ts';

const fits = (schema: Schema | undefined, value: unknown) =>
  schema !== undefined && z.fromJSONSchema(atRest(schema)).safeParse(value).success;

/** Whether a live session can go on under another version of its flow. */
export function canUpgrade(state: State, from: Flow, to: Flow) {
  const waits = (flow: Flow) => 'wait' in (flow.states[state.at] ?? {});
  if (statusOf(state) !== 'waiting' || state.calls.length > 0 || !waits(from) || !waits(to)) return false;
  const fields = fieldsOf(to);
  return (
    [...(fieldsNeeded(to).get(state.at) ?? [])].every((name) => name in state.data) &&
    Object.entries(state.data).every(([name, value]) => !(name in fields) || fits(fields[name], value)) &&
    state.early.every(({ name, data }) => fits(to.events[name]?.schema, data))
  );
}
