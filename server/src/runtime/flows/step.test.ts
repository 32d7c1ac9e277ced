import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { asStored, canonical } from '../json.ts';
import { compile } from './expression.ts';
import { defineFlow } from './flow.ts';
import { statusOf } from './state.ts';
import { step } from './step.ts';

function frozen(value) {
  if (typeof value === 'object' && value) for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}

const add = { tool: 'add', args: { count: 'count' } };
const flow = frozen(
  defineFlow({
    name: 'job',
    input: { count: z.int() },
    facts: { paid: { by: z.int() } },
    hints: { nudge: {} },
    commands: { close: {} },
    budget: { steps: 8, ms: 900 },
    start: 'both',
    states: {
      both: { call: [{ ...add, save: 'count', undo: add }, add], next: 'waiting', refused: 'waiting' },
      waiting: {
        wait: { paid: { set: { count: '100 / event.by' }, to: 'last' }, nudge: 'both', close: 'undone' },
        timer: { at: 'now + 100', next: 'both' },
      },
      last: { call: add, next: [{ when: 'count > 1', to: 'done' }, { to: 'both' }] },
      done: { end: 'done' },
      undone: { end: 'undone', undo: true },
    },
  }),
);

const actor = { role: 'staff', id: 'one' };
const start = { type: 'start', session: 'job:1', subject: 's', input: { count: 1 }, origins: [], at: 0, actor };
const named = (type, name, data = {}) => ({ type, name, data, origins: ['staff'] });

/** What might happen next, where `call` is one of the session's calls. */
const happenings = (call, at) => [
  ...[0, 1, 2, 3, 4, 5].map((output) => ({ type: 'result', call, output })),
  { type: 'refused', call, code: 'no', detail: {} },
  { type: 'held', call, until: at + 100 },
  ...[null, at + 50].map((retryAt) => ({ type: 'failed', call, reason: 'down', unknown: true, retryAt })),
  ...[0, 5].map((by) => named('fact', 'paid', { by })),
  named('fact', 'nudge'),
  ...['close', 'session:cancel', 'session:retry'].map((name) => named('command', name)),
  ...[true, false].map((approve) => named('command', 'session:answer', { call, approve })),
  { type: 'tick' },
];

test('step changes nothing that it is given, and gives the same answer after its state was stored', async () => {
  const seen = new Set();
  const choices = fc.array(fc.tuple(fc.nat(999), fc.nat(9)), { minLength: 40, maxLength: 40 });
  const property = fc.property(choices, (picks) => {
    let { state } = step(flow, undefined, frozen(start));
    for (const [index, [kind, which]] of picks.entries()) {
      const at = index * 30;
      const all = happenings(state.calls[which % state.calls.length]?.id ?? 0, at);
      const event = frozen({ ...all[kind % all.length], at, actor });
      const next = step(flow, frozen(state), event);
      expect(canonical([step(flow, asStored(state), event)])).toBe(canonical([next]));
      if (state.outcome) expect(next).toBeUndefined();
      state = next?.state ?? state;
      seen.add(state.outcome ?? statusOf(state));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
  expect([...seen].sort()).toEqual(['cancelled', 'done', 'parked', 'running', 'undone', 'waiting']);
});

test('an expression sees keys in one order, whichever order they came in', () => {
  expect(compile('given.map(key, key)').run({ given: { b: 1, a: 2 } })).toEqual(['a', 'b']);
});

test('keys such as constructor and __proto__ are plain data to an expression', () => {
  const given = JSON.parse('{"__proto__":{"a":1},"constructor":2}');
  expect(canonical(compile('given').run({ given }))).toBe(canonical(given));
  expect(compile('given.constructor + 1').run({ given })).toBe(3);
  expect(compile('has(given.toString)').run({ given })).toBe(false);
});

test.each(['1.0 / 0.0', 'timestamp(0)', 'b"a"', '9007199254740993'])('%s cannot leave an expression', (source) => {
  expect(() => compile(source).run({})).toThrow('JSON');
});
