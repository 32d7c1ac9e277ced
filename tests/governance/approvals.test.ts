import { expect, test } from 'vitest';
import { modelFor } from '../../server/src/shop/access.ts';
import { requestRefundTool } from '../../server/src/shop/orders/refunds.ts';
import { refusedWith } from '../people/support.ts';
import { governedShop } from './support.ts';

const aboveTwo = { refunds: { roles: ['staff', 'manager'], approveAbove: { USD: 200 } } };

test('an approver sees the arguments in the chat, the answer is used once, and the asker is told', async () => {
  const { bought, staff, manager, owner, alice, refundAs, held, answer, ledger } = await governedShop(aboveTwo);
  const { id } = await bought();
  const hash = await held(refundAs(manager, id, 700, 'Chipped <b'));
  for (const other of [manager, staff, alice]) expect(await refusedWith(answer(other, hash))).toBe('denied');
  expect(await refusedWith(alice.get(`/approvals/${hash}`))).toBe('not_found');
  const { text } = await owner.person.sees('Approval needed');
  expect(text).toMatch(/Request a refund.*Order: #1\nAmount: \$7\.00\nReason: Chipped <b/s);
  await owner.person.tap('Approve');
  await manager.person.sees('Agreed and done');
  expect(await refusedWith(answer(owner, hash))).toBe('not_allowed_now');
  expect((await ledger(id)).refunds).toMatchObject([{ amount: 700 }]);
});

test('nothing is done if the request is rejected, withdrawn or left, or if either person loses their role', async () => {
  const world = await governedShop(aboveTwo);
  const { staff, manager, owner, held, answer, setRole, idOf } = world;
  const { id } = await world.bought();
  const ask = () => held(world.refundAs(staff, id, 700));
  await answer(manager, await ask(), false);
  await staff.person.sees('turned down');
  expect(await answer(staff, await ask(), false)).toMatchObject({ actions: [] });
  const last = await ask();
  await ask();
  await setRole(await idOf(manager), 'staff');
  expect(await refusedWith(answer(manager, last))).toBe('denied');
  await setRole(await idOf(staff), 'customer');
  expect(await refusedWith(answer(owner, last))).toBe('denied');
  await world.skip(24 * 3600_000);
  await staff.person.sees('Nobody answered in time');
  expect((await world.sql`select from refunds`).length).toBe(0);
});

test('an owner waits for a second person only while there is one who could agree', async () => {
  const { bought, owner, manager, refundAs, held, answer, setPolicy } = await governedShop(aboveTwo);
  const { id } = await bought();
  const hash = await held(refundAs(owner, id, 300));
  expect(await refusedWith(answer(owner, hash))).toBe('denied');
  expect(await answer(manager, hash)).toMatchObject({ outcome: { code: 'done' } });
  await setPolicy({ refunds: { ...aboveTwo.refunds, limits: { manager: { USD: 400 } } } });
  expect(await refundAs(owner, id, 300)).toMatchObject({ amount: 300 });
});

test('a command waits for its approval, and a sale whose payment is rejected is undone', async () => {
  const policy = {
    secondPerson: ['cancellations'],
    rules: [{ id: 'cash', tools: ['charge.recordByHand'], effect: 'approve' }],
  };
  const { alice, mug, staff, manager, held, answer, stock } = await governedShop(policy, { settings: { cash: true } });
  const { id } = await alice.order(mug, { method: 'cash' });
  await answer(manager, await held(staff.post(`/orders/${id}/steps`, { step: 'cancel' })));
  await alice.waitFor(id, { status: 'cancelled' });
  await staff.person.sees(/^Order · Cancel.*#1.*Agreed and done/s);
  const sale = { items: [{ variant: mug, quantity: 1, extras: [] }], method: 'cash', expectedTotal: 1000 };
  await answer(manager, await held(staff.post('/staff/sales', sale)), false);
  expect(await stock()).toEqual({ stock: 5, held: 0 });
});

test("a model's refund needs its person's confirmation, and then the approval that the policy wants", async () => {
  const { shop, bought, manager, owner, idOf, held, answer, ledger } = await governedShop(aboveTwo);
  const { id } = await bought();
  const model = modelFor({ id: await idOf(manager), role: 'manager' }, 'test');
  const args = { order: id, what: { amount: 700 }, reason: null, restock: false };
  const hash = await held(shop.runtime.call(requestRefundTool(shop), args, model), 'needs_confirmation');
  await manager.person.sees(/Please confirm.*\$7\.00.*language model/s);
  expect(await refusedWith(answer(owner, hash))).toBe('denied');
  expect(await answer(manager, hash)).toMatchObject({ outcome: { code: 'confirmed' } });
  await owner.person.sees('Approval needed');
  expect((await ledger(id)).refunds).toEqual([]);
  await owner.person.tap('Approve');
  await expect.poll(async () => (await ledger(id)).refunds).toMatchObject([{ amount: 700, status: 'succeeded' }]);
});

test('an order that a model places is confirmed once, and then runs as any other', async () => {
  const { shop, alice, mug, idOf, answer } = await governedShop({}, { settings: { cash: true } });
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const customer = await idOf(alice);
  const input = {
    id: 'one',
    customer,
    method: 'cash',
    fulfilment: 'pickup',
    expectedTotal: 1000,
    slot: null,
    items: [],
  };
  await shop.runtime.start({ flow: 'order', key: 'one', input }, modelFor({ id: customer, role: 'customer' }, 'test'));
  await alice.person.sees(/Place the order.*\$10\.00/s);
  await answer(alice, (await alice.get('/approvals')).items[0].hash);
  await alice.waitFor('one', { status: 'confirmed' });
});

test('a held import shows what it would change, and is applied once approved', async () => {
  const { manager, owner, upload, held, answer } = await governedShop({ secondPerson: ['products'] });
  const path = `/staff/imports/${(await upload(manager, 'Name,Price\nCup,2\nPot,20')).id}`;
  await expect.poll(() => manager.get(path)).toMatchObject({ status: 'previewed' });
  const job = await manager.get(path);
  const hash = await held(manager.post(`${path}/apply`, { hash: job.hash }));
  await owner.person.sees(/File: list.csv\nNew products: 2\nChanged products: 0/);
  await answer(owner, hash);
  await expect.poll(() => manager.get(path)).toMatchObject({ status: 'applied' });
});

test('a fork of a held call shows either answer, and gives neither', async () => {
  const { bought, manager, owner, refundAs, held, sql } = await governedShop(aboveTwo);
  const { id } = await bought();
  const hash = await held(refundAs(manager, id, 700));
  const session = (await owner.get(`/sessions?q=${id}`)).items.find(({ flow }) => flow === 'call.refund.request');
  const path = `/sessions/${session.id}/what-if`;
  const { events, policies } = await owner.get(`${path}?after=${session.steps}`);
  const fork = (approve) =>
    owner.post(path, {
      after: session.steps,
      event: events.find(({ event }) => event.data?.approve === approve).event,
    });
  expect((await fork(true)).needs).toEqual(['refund.request']);
  expect((await fork(false)).steps.at(-1).state.outcome).toBe('refused');
  expect(policies).toContainEqual({ hash: expect.any(String), createdAt: expect.any(Number), current: false });
  expect(await owner.get(`/approvals/${hash}`)).toMatchObject({ outcome: null });
  expect(await sql`select from refunds`).toHaveLength(0);
});

test('the approver sees the amount that was asked for, even while it is more than can be refunded', async () => {
  const policy = { rules: [{ id: 'always', tools: ['refund.request'], effect: 'approve' }] };
  const { bought, manager, owner, refundAs, held } = await governedShop(policy);
  const hash = await held(refundAs(manager, (await bought()).id, 1500));
  expect((await owner.get(`/approvals/${hash}`)).lines).toContainEqual({ label: 'Amount', value: '$15.00' });
});
