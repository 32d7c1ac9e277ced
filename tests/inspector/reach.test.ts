import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { compile } from '../../server/src/runtime/flows/expression.ts';
import { exitsOf } from '../../server/src/runtime/flows/graph.ts';
import { step } from '../../server/src/runtime/flows/step.ts';
import { defineFlow } from '../../server/src/runtime/index.ts';
import { literalsIn, samplesOf } from '../../server/src/runtime/inspect/samples.ts';
import { assembleFeatures } from '../../server/src/shop/features.ts';
import { checkFlowSource } from '../../server/src/shop/own-flows/check.ts';
import { exampleFile } from '../flows/support.ts';
import { startShop } from '../support/shop.ts';

const mostSituations = 20_000;
const sent = { at: 0, actor: { role: 'customer', id: 'somebody' }, origins: [] };

function conditionsOf(flow) {
  const nodes = Object.values(flow.states);
  return [...nodes.flatMap(exitsOf), ...nodes.flatMap(({ timer }) => timer ?? [])].flatMap(({ when }) => when ?? []);
}

/** The fields that decide a branch, or are copied into one that does. Other data cannot change where a session goes. */
function steeringFields(flow) {
  const fields = new Set(conditionsOf(flow).flatMap((when) => compile(when).names));
  const changes = Object.values(flow.states).flatMap(exitsOf);
  for (const field of fields)
    for (const { set = {} } of changes) for (const name of compile(set[field]).names) fields.add(name);
  return [...fields];
}

/** Everything that can come next: each answer to a call under way, or else each awaited event and the timer. */
function eventsFor(flow, tools, state, literals) {
  const node = flow.states[state.at];
  const call = state.calls.find(({ status }) => status === 'running');
  if (call?.purpose === 'command') return [{ type: 'result', call: call.id, output: null }];
  if (call) {
    // An answer to a question has the type of the field that takes it.
    const outputSchema = flow.fields[node.call?.save] ?? tools.find(({ name }) => name === call.tool).outputSchema;
    return [
      ...samplesOf(outputSchema, literals).map((output) => ({ type: 'result', call: call.id, output })),
      ...samplesOf({ type: 'string' }, literals).map((code) => ({ type: 'refused', call: call.id, code, detail: {} })),
    ];
  }
  const awaited = Object.keys(node.wait ?? {}).flatMap((name) => {
    const { kind, schema } = flow.events[name];
    return samplesOf(schema, literals).map((data) => ({ type: kind === 'command' ? kind : 'fact', name, data }));
  });
  return state.timer === undefined ? awaited : [...awaited, { type: 'tick', at: state.timer }];
}

/** Searches `step` breadth first, and returns the states that no run entered. */
function neverEntered(flow, tools) {
  const literals = literalsIn(conditionsOf(flow));
  const steering = steeringFields(flow);
  const left = new Set(Object.keys(flow.states));
  const situations = new Map();

  function attempt(before, event) {
    const { state, path } = step(flow, before, { ...sent, ...event }) ?? {};
    if (!state) return;
    for (const name of path) left.delete(name);
    const calls = state.calls.map(({ tool, args, purpose }) => [tool, purpose === 'command' && args]);
    const key = JSON.stringify([state.at, state.refused, calls, steering.map((field) => state.data[field])]);
    if (!situations.has(key) && !state.outcome && !state.parked) situations.set(key, { ...state, early: [] });
  }

  for (const input of samplesOf(flow.input, literals))
    attempt(undefined, { type: 'start', session: `${flow.name}:key`, subject: 'somebody', input });
  for (const state of situations.values()) {
    if (left.size === 0 || situations.size > mostSituations) break;
    for (const event of eventsFor(flow, tools, state, literals)) attempt(state, event);
  }
  return [...left];
}

test('events and results made from its schemas lead each shipped flow into every one of its states', async () => {
  const { flows, tools } = assembleFeatures((await startShop()).shop);
  expect(flows.map(({ name }) => name)).toEqual(expect.arrayContaining(['order', 'payment', 'refund']));
  expect(flows.flatMap((flow) => neverEntered(flow, tools).map((state) => `${flow.name}.${state}`))).toEqual([]);
});

test('the same goes for the example flows', async () => {
  const { shop } = await startShop();
  const { tools } = assembleFeatures(shop);
  const files = globSync(exampleFile('*'));
  expect(files).toHaveLength(3);
  for (const file of files) {
    const { flow } = checkFlowSource(shop.runtime, readFileSync(file, 'utf8'), []).version;
    expect(neverEntered(flow, tools), file).toEqual([]);
  }
});

test('a state that the graph leads to, but that no run can enter, is found out', () => {
  const flow = defineFlow({
    name: 'sorting',
    input: { size: z.int() },
    start: 'measuring',
    states: {
      measuring: { choose: [{ when: 'size > 5', to: 'large' }, { when: 'size > 9', to: 'huge' }, { to: 'small' }] },
      small: { end: 'small' },
      large: { end: 'large' },
      huge: { end: 'huge' },
    },
  });
  expect(neverEntered(flow, [])).toEqual(['huge']);
});
