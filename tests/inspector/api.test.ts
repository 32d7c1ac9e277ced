import { expect, test } from 'vitest';
import { senderOf } from '../../server/src/shop/access.ts';
import { mugShop } from '../money/support.ts';

const stepsOf = async ({ owner }, id) => (await owner.get(`/sessions/${id}/steps`)).steps;
const statesIn = (steps) => steps.flatMap(({ path }) => path);

test("an order's steps say who did what under which rule, with the state at each and no personal data", async () => {
  const world = await mugShop();
  await world.alice.patch('/cart', { note: 'Leave it with Mrs Hudson' });
  const { id } = await world.bought();
  await world.quiet();
  const steps = await stepsOf(world, `order:${id}`);
  expect(statesIn(steps).join(' ')).toBe('placing billing awaiting_payment booking receipting resuming confirmed');
  expect(steps[1].answers).toMatchObject({ actor: { role: 'customer' }, decision: { rule: 'own-order' } });
  expect(steps.find(({ name }) => name === 'paid').cause).toMatch(/^entry:call\.charge\.record:/);
  expect([steps[1], steps.at(-1)].map(({ state }) => state.data.paid)).toEqual([false, true]);

  const everything = await Promise.all((await world.owner.get('/sessions')).items.map(({ id }) => stepsOf(world, id)));
  expect(JSON.stringify(everything)).toContain('"note":');
  expect(JSON.stringify(everything)).not.toMatch(/Hudson|Guest|72000000/);
});

test('an order leads to the sessions of its payment, charge and refund', async () => {
  const world = await mugShop();
  const { id, number } = await world.bought();
  await world.refund(id, { amount: 300 });
  await world.bought();
  await world.quiet();
  const { items } = await world.owner.get(`/sessions?q=${number}`);
  expect(items.map(({ flow }) => flow)).toEqual(
    expect.arrayContaining(['order', 'payment', 'call.charge.record', 'call.refund.request', 'refund']),
  );
  expect(new Set(items.flatMap(({ order }) => order?.number ?? []))).toEqual(new Set([number]));
  expect(await world.owner.get(`/sessions?q=${id}`)).toEqual({ items, next: null });
});

test('the list pages through every session once, newest first, and filters by flow, phase and time', async () => {
  const { owner, alice, mug, sql, bought, quiet } = await mugShop();
  const { id } = await bought();
  for (let round = 0; round < 55; round++) await alice.put(`/cart/items/${mug}`, { quantity: 1 + (round % 2) });
  await quiet();
  const first = await owner.get('/sessions');
  const second = await owner.get(`/sessions?cursor=${encodeURIComponent(first.next)}`);
  const ids = (...pages) => pages.flatMap(({ items }) => items.map(({ id }) => id));
  expect(ids(first, second)).toEqual(
    (await sql`select id from sessions order by started_at desc, id desc`).map(({ id }) => id),
  );

  const open = await owner.get('/sessions?flow=order&phase=open');
  expect(ids(open)).toEqual([`order:${id}`]);
  expect(ids(await owner.get('/sessions?flow=order&phase=ended'))).toEqual([]);
  const byDay = async (at) =>
    ids(await owner.get(`/sessions?flow=order&day=${new Date(at).toISOString().slice(0, 10)}`));
  expect(await byDay(open.items[0].startedAt)).toEqual([`order:${id}`]);
  expect(await byDay(open.items[0].startedAt - 24 * 3600_000)).toEqual([]);
  expect((await owner.get('/sessions/flows')).items).toContain('payment');
});

test('a fork shows another event or rule, stops where a tool would have to run, and writes nothing', async () => {
  const world = await mugShop();
  const { owner, sql } = world;
  const session = `order:${(await world.bought()).id}`;
  await world.quiet();
  const real = await stepsOf(world, session);
  const fork = (supposition) => owner.post(`/sessions/${session}/what-if`, supposition);
  const stored = async () => [
    await sql`select * from journal order by 1, 2`,
    await sql`select * from vault_values order by 1`,
  ];
  const before = await stored();

  expect((await fork({ after: 0 })).steps).toEqual(real);

  const after = real.find(({ state }) => state.at === 'awaiting_payment').seq;
  const { events } = await owner.get(`/sessions/${session}/what-if?after=${after}`);
  expect(events).toContainEqual({ event: { type: 'fact', name: 'unpaid', data: { reason: 'failed' } } });
  for (const { event } of events) expect((await fork({ after, event })).steps).not.toEqual([]);
  const late = await fork({ after, event: { type: 'tick' } });
  expect([statesIn(late.steps), late.needs]).toEqual([['expiring'], ['order.stopPayment']]);

  const tooLate = await fork({ after: real.length, event: { type: 'command', name: 'accept' } });
  expect(tooLate.steps.at(-1)).toMatchObject({ type: 'refused', name: 'denied', state: { at: 'confirmed' } });

  const forbidden = await fork({ after: 0, rule: { id: 'own-order', effect: 'deny' } });
  expect(forbidden.steps.at(-1).state.outcome).toBe('refused');
  expect((await fork({ after: 0, rule: { id: 'own-order', effect: 'approve' } })).steps.at(-1).type).toBe('held');

  await expect(fork({ after, event: { type: 'fact', name: 'constructor' } })).rejects.toMatchObject({ status: 400 });
  await expect(fork({ after, policy: 'none' })).rejects.toMatchObject({ status: 404 });
  await expect(fork({ after: 999 })).rejects.toMatchObject({ status: 404 });
  expect(await stored()).toEqual(before);
});

test('a parked session is linked from what needs attention, and a retry settles both', async () => {
  const world = await mugShop({ expectedErrors: /./ });
  const { owner, sql, alice, mug, stripe, skip } = world;
  const order = await alice.order(mug);
  const session = `order:${order.id}`;
  await sql`alter table documents rename to mislaid`;
  stripe.pay(order.paymentUrl);
  await expect
    .poll(() => skip(60_000).then(() => owner.get(`/sessions/${session}`)))
    .toMatchObject({ session: { status: 'parked', at: 'receipting' }, remedies: ['retry'] });
  await sql`alter table mislaid rename to documents`;
  await expect.poll(world.attention).toMatchObject([{ kind: 'parked', session, actions: ['retry'] }]);
  expect((await owner.get('/sessions?phase=parked')).items).toMatchObject([{ id: session }]);

  const remedy = (action) => owner.post(`/sessions/${session}/remedy`, { action });
  await expect(remedy('cancel')).rejects.toMatchObject({ code: 'not_allowed_now' });
  await remedy('retry');
  expect(await world.documents(order.id)).toHaveLength(1);
  expect(await world.attention()).toEqual([]);
});

test('an order lists a session for each stage of its dispute', async () => {
  const { owner, stripe, bought, attention } = await mugShop();
  const { id, intent } = await bought();
  const dispute = stripe.dispute(intent);
  await expect.poll(attention).toMatchObject([{ kind: 'dispute' }]);
  stripe.closeDispute(dispute.id, 'won');
  await expect.poll(attention).toEqual([]);
  const { items } = await owner.get(`/sessions?q=${id}`);
  expect(items.filter(({ flow }) => flow === 'call.dispute.record')).toHaveLength(2);
});

test("a manager may give up what undoes itself or has done nothing, and never an order or a provider's report", async () => {
  const gate = await (await mugShop()).shop.runtime.gate();
  const asking = { ...senderOf({ role: 'manager', id: 'me' }, 'test'), tool: 'session:cancel', args: {} };
  const safe = ['payment', 'import', 'report', 'assistant', 'call.refund.request', 'call.catalog.save'];
  const unsafe = ['order', 'refund', 'customer', 'broadcast', 'call.charge.record', 'call.refund.observe'];
  expect([...safe, ...unsafe].filter((flow) => gate.decide(asking, { flow }).effect === 'allow')).toEqual(safe);
});
