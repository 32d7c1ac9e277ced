import { expect, test } from 'vitest';
import { z } from 'zod';
import { personal } from '../vault/personal.ts';
import { checkFlow } from './check.ts';
import { defineFlow, toSchema } from './flow.ts';

const tools = new Map([
  ['add', { inputSchema: toSchema(z.object({ count: z.int() })), outputSchema: toSchema(z.int()) }],
]);
const add = { tool: 'add', args: { count: 'count' } };

const problemsOf = (first, more = {}) =>
  checkFlow(
    defineFlow({
      name: 'job',
      input: { count: z.int(), items: z.array(z.int()), phone: personal(z.string()) },
      fields: { total: z.int(), label: z.string().nullable() },
      facts: { paid: { amount: z.int() } },
      start: 'first',
      states: { first, done: { end: 'done' } },
      ...more,
    }),
    tools,
  ).join('\n');

const calls = (call) => ({ call: { ...add, ...call }, next: 'done' });
const asks = (when) => ({ choose: [{ when, to: 'done' }, { to: 'done' }] });

test('a sound flow has no problems', () => {
  const next = { when: 'event.amount > count', set: { total: 'event.amount', label: 'null' }, to: 'done' };
  expect(problemsOf({ wait: { paid: next }, timer: { at: 'now + 5', next: 'done' } })).toBe('');
});

test.each([
  ['unknown state "gone"', { call: add, next: 'gone' }],
  ['unknown state "toString"', { call: add, next: 'toString' }],
  ['unknown tool "gone"', calls({ tool: 'gone' })],
  ['unknown tool "undone"', calls({ undo: { tool: 'undone' } })],
  ['unknown event "gone"', { wait: { gone: 'done' } }],
  ['unknown event "constructor"', { wait: { constructor: 'done' } }],
  ['unknown field "gone"', calls({ save: 'gone' })],
  ['unknown field "constructor"', calls({ save: 'constructor' })],
  ['unknown field "valueOf"', { choose: [{ set: { valueOf: '1' }, to: 'done' }] }],
  ['unknown field "extra"', calls({ args: { count: '1', extra: '1' } })],
  ['"count" is missing', calls({ args: {} })],
  ['`"one"` has the wrong type (string)', calls({ args: { count: '"one"' } })],
  ['the result of add does not fit "label"', calls({ save: 'label' })],
  ['`count` has the wrong type (int)', asks('count')],
  ['`true` has the wrong type (bool)', { wait: {}, timer: { at: 'true', next: 'done' } }],
  ['`gone > 1`', asks('gone > 1')],
  ['`count >`', asks('count >')],
  ['`event.amount > 1`', asks('event.amount > 1')],
  ['`phone == "1"`', asks('phone == "1"')],
  ['matches() is not allowed', asks('session.matches("a")')],
  ['loops may be nested 2 deep', asks('items.all(a, items.all(b, items.all(c, a + b > c)))')],
  ['the last one no condition', { choose: [{ when: 'count > 1', to: 'done' }] }],
  ['needs a "to"', { call: add, next: { set: { total: '1' } } }],
  ['field "total" can be read before it is set', asks('total > 1')],
  ['state "done" is unreachable', { end: 'early' }],
  ['state "first" has no way to an end', { wait: { paid: 'first' } }],
])('a state is refused with: %s', (problem, first) => {
  expect(problemsOf(first)).toContain(problem);
});

const endless = (first) => ({ budget: { steps: null }, states: { first } });

test.each([
  ['unknown state "gone"', { start: 'gone' }],
  ['"a:b" cannot name a flow', { name: 'a:b' }],
  ['"session" cannot name a flow', { name: 'session' }],
  ['"call.add" cannot name a flow', { name: 'call.add' }],
  ['the name "now" is taken', { fields: { now: z.int() } }],
  ['the name "list" is taken', { fields: { list: z.int() } }],
  ['the name "count" is taken', { fields: { count: z.int() } }],
  ['the name "__proto__" is taken', { fields: { ['__proto__']: z.int() } }],
  ['the name "constructor" is taken', { facts: { constructor: {} } }],
  ['the name "session:cancel" is taken', { commands: { 'session:cancel': {} } }],
  ['a budget is a whole number above 0', { budget: { steps: 1.5 } }],
  ['has no way out', endless({ wait: {} })],
  ['can loop without waiting', endless({ call: add, next: 'first' })],
])('a flow is refused with: %s', (problem, more) => {
  expect(problemsOf(calls({}), more)).toContain(problem);
});

test('a flow with no step budget may wait for ever', () => {
  expect(problemsOf(undefined, endless({ wait: { paid: 'first' } }))).toBe('');
});

test('personal data may not hide behind a schema reference', () => {
  const address = z.object({ street: personal(z.string()) }).meta({ id: 'Address' });
  expect(() => toSchema(z.object({ address }))).toThrow('personal data');
});
