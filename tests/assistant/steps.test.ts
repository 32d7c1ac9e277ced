import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createRuntime, defineFlow, personal, reference } from '../../server/src/runtime/index.ts';
import { senderOf } from '../../server/src/shop/access.ts';
import { assembleFeatures } from '../../server/src/shop/features.ts';
import { textsOf } from '../chat/steps.ts';
import { calls, says } from '../support/model.ts';
import { assistedShop } from './support.ts';

/** A shop, and a way to run one model step in a flow of the test's own, on what the buyer typed. */
async function stepShop(tool, args, result) {
  const world = await assistedShop();
  const { shop, model } = world;
  const flow = defineFlow({
    name: 'triage',
    input: { typed: personal(z.string()) },
    fields: { result },
    start: 'asking',
    states: {
      asking: {
        call: { tool, args: { task: '"Sort this."', text: 'typed', ...args }, save: 'result' },
        next: 'sorted',
        refused: 'missed',
      },
      sorted: { end: 'sorted' },
      missed: { end: 'missed' },
    },
  });
  const rules = [{ id: 'triage', tools: [tool], when: 'true', effect: 'allow' }];
  const runtime = await createRuntime({
    ...{ flows: [flow], tools: assembleFeatures(shop).tools, policy: { rules }, raiseWith: 'attention.raise' },
    ...{ database: { db: shop.db, sql: world.sql }, vault: shop.vault, now: shop.now, log: pino({ enabled: false }) },
  });
  onTestFinished(runtime.close);
  const sender = senderOf({ id: await world.idOf(world.buyer), role: 'customer' }, 'test');
  async function run(reply) {
    model.script(reply);
    const session = { flow: 'triage', key: randomUUID() };
    await runtime.start({ ...session, input: { typed: 'Wilhelmina here: 2 mugs came cracked' } }, sender);
    return runtime.rest(session);
  }
  return { ...world, run };
}

const missed = { outcome: 'missed', refusal: { code: 'model_miss' } };

test('a choice is one of the allowed answers, marked as from a model, or else the error path', async () => {
  const { run, model } = await stepShop('model.choose', { answers: '["praise", "complaint"]' }, z.string());
  const state = await run(calls('answer', { answer: 'complaint' }));
  expect(state).toMatchObject({ outcome: 'sorted', data: { result: 'complaint' } });
  expect(state.origins.result).toContain('model');
  expect(model.requests[0].messages.at(-1).content).toBe('[personal 1] here: 2 mugs came cracked');
  for (const reply of [calls('answer', { answer: 'refund' }), calls('answer'), says('complaint')])
    expect(await run(reply)).toMatchObject(missed);
});

test('extracted fields fit their schema, with none missing and none added', async () => {
  const fields =
    '{"units": {"type": "integer", "maximum": 9}, "urgent": {"type": "boolean"}, "item": {"enum": ["mug"]}}';
  const { run } = await stepShop('model.extract', { fields }, z.record(z.string(), z.unknown()));
  const result = { units: 2, urgent: true, item: 'mug' };
  expect((await run(calls('answer', result))).data.result).toEqual(result);
  for (const change of [{ units: 10 }, { units: 1.5 }, { urgent: undefined }, { item: 'jug' }, { more: 'words' }])
    expect(await run(calls('answer', { ...result, ...change }))).toMatchObject(missed);
});

test('what a model writes goes into the vault, with the placeholders filled in', async () => {
  const { run, shop } = await stepShop('model.write', { data: '{"orders": 3}' }, reference);
  const { result } = (await run(calls('answer', { text: 'Sorry, [personal 1].' }))).data;
  expect((await shop.vault.open(shop.db, [result])).get(result)).toBe('Sorry, Wilhelmina.');
});

const feedback = `
name: feedback
on: { command: feedback, label: Tell us }
states:
  asking: { ask: How was it?, answer: text, save: typed, next: sorting, unanswered: end }
  sorting:
    call: model.extract
    args: { task: "'Is this a complaint?'", text: typed, fields: "{'complaint': {'type': 'boolean'}}" }
    save: found
    next: [{ when: found.complaint, to: writing }, { to: end }]
    refused: unsure
  writing: { call: model.write, args: { task: "'Apologise.'", text: typed }, save: words, next: telling }
  telling: { say: "{words}", next: end }
  unsure: { say: We will read it., next: end }
`;

test("an owner's flow branches on a model's answer, and sends its words only once a person has confirmed them", async () => {
  const { owner, buyer, model, waitingFor } = await assistedShop();
  const { faults, added } = await owner.post('/staff/flows', { source: feedback });
  expect(faults).toEqual([]);
  await owner.post('/staff/flows/feedback/review', { hash: added.hash, approve: true });
  async function tell(words, ...script) {
    model.script(...script);
    buyer.person.say('/feedback');
    await expect.poll(() => buyer.person.messages().at(-1).text).toMatch(/^How was it/);
    buyer.person.say(words);
  }

  await tell('Fine', says('Hard to say.'));
  await buyer.person.sees('We will read it.');
  await tell(
    'Cold. Wilhelmina',
    calls('answer', { complaint: true }),
    calls('answer', { text: 'Sorry, [personal 1].' }),
  );
  await expect.poll(() => waitingFor(owner)).toHaveLength(1);
  expect(textsOf(buyer.person, /Sorry/)).toEqual([]);
  const [{ hash, lines }] = await waitingFor(owner);
  expect(lines.map(({ value }) => value)).toContain('Sorry, Wilhelmina.');
  await owner.post(`/approvals/${hash}`, { approve: true });
  await buyer.person.sees('Sorry, Wilhelmina.');
});
