import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { days } from '../support/durations.ts';
import { finishReview, stoppableShop } from './support.ts';

const stepOf = async (owner, name) =>
  (await owner.get('/staff/restore')).review.steps.find(({ step }) => step === name);
const itemsOf = async (owner) => (await owner.get('/staff/attention')).items;

async function addGame(owner) {
  const game = await owner.addProduct({ title: 'Game', digital: { type: 'key', stars: 50 } });
  await owner.post(`/staff/variants/${game}/keys`, { keys: ['KEY-ONE', 'KEY-TWO'] });
  return game;
}

test('payments made since the backup are found and raised, and none is refunded or expires by itself', async () => {
  const { first, start, owner, people, stripe, sql, restore, moveClock } = await stoppableShop();
  await first.set({ cash: true, slotCapacity: 50, unpaidOrders: 10 });
  const [mug, game, alice] = [await owner.addProduct(), await addGame(owner), await first.as(people.alice)];
  async function pay({ id }) {
    const { paymentUrl } = await alice.waitFor(id, { preparingPayment: false, paymentUrl: expect.any(String) });
    stripe.pay(paymentUrl);
    await alice.waitFor(id, { paid: true });
  }
  const { slots } = await alice.get('/schedule');
  await alice.patch('/cart', { slot: slots[1] });
  const paidBefore = await alice.order(mug);
  await pay(paidBefore);
  const [known, abandoned] = [await alice.order(mug), await alice.order(mug)];
  await first.set({ transfer: 'IBAN 1' });
  const switched = await alice.order(mug, { method: 'transfer' });
  const file = await first.backUp();

  await pay(known);
  await alice.put(`/orders/${switched.id}/method`, { method: 'stripe' });
  await pay(switched);
  await pay(await alice.order(mug));
  await alice.person.payInvoice((await alice.order(game, { method: 'stars' })).paymentUrl);
  await first.stop();
  moveClock(days(40));
  await restore(file);

  const again = await start();
  const [back, buyer] = [await again.as(people.owner), await again.as(people.alice)];
  await again.shop.runtime.settle();
  expect((await itemsOf(back)).map(({ kind, order, currency }) => [kind, order, currency]).sort()).toEqual(
    [
      ['order_lost', null, 'USD'],
      ['order_lost', null, 'XTR'],
      ['paid_since', known.id, 'USD'],
      ['paid_since', switched.id, 'USD'],
    ].sort(),
  );
  expect(await buyer.get(`/orders/${abandoned.id}`)).toMatchObject({ status: 'awaiting_payment' });
  await expect(buyer.order(mug)).rejects.toMatchObject({ code: 'shop_restoring' });
  await expect(back.post('/staff/restore/finish')).rejects.toMatchObject({ code: 'review_unfinished' });

  await finishReview(back);
  await buyer.waitFor(abandoned.id, { status: 'expired' });
  await again.shop.runtime.settle();
  for (const { id } of [paidBefore, known, switched])
    expect(await buyer.get(`/orders/${id}`)).toMatchObject({ paid: true, status: 'confirmed' });
  expect(paidBefore.fulfilment).toMatchObject({ at: slots[1] });
  expect(await sql`select from refunds`).toHaveLength(0);
  expect((await buyer.order(mug)).number).toBeGreaterThan(1000);
  await again.expectReplay();
}, 180_000);

test('a found payment that its order cannot take waits for staff, and is found late if Stripe was down', async () => {
  const { first, start, owner, people, stripe, sql, restore } = await stoppableShop();
  await first.set({ cash: true });
  const alice = await first.as(people.alice);
  const { id, paymentUrl } = await alice.order(await owner.addProduct());
  const file = await first.backUp();
  await first.stop();
  stripe.pay(paymentUrl);
  stripe.faults.set('outage');
  expect((await restore(file)).text).toContain('could not be asked');

  const back = await (await start()).as(people.owner);
  await back.post(`/staff/orders/${id}/charges`, { method: 'cash' });
  stripe.faults.clear();
  await back.post('/staff/restore/payments/remedy');
  expect((await stepOf(back, 'payments')).lines).toEqual([{ text: expect.stringContaining('$10.00') }]);
  const item = (await itemsOf(back)).find(({ kind }) => kind === 'surplus_since');
  expect(await sql`select from refunds`).toHaveLength(0);
  await back.post(`/staff/attention/${item.id}/giveBack`);
  await expect.poll(() => sql`select from refunds where status = 'succeeded'`).toHaveLength(1);
}, 180_000);

test('in the chat, an owner removes staff, erases again, empties pools and drops sends before anything goes out', async () => {
  const { first, start, owner, people, sql, restore, telegram } = await stoppableShop();
  const game = await addGame(owner);
  const gone = telegram.user({ id: 7_300_000_001, first_name: 'Gone', language_code: 'en' });
  await first.as(gone);
  await first.as(people.alice, 'manager');
  const idOf = async ({ id }) => (await owner.get(`/staff/customers?q=${id}`)).items[0].id;
  const [erased, manager] = [await idOf(gone), await idOf(people.alice)];
  await expect.poll(() => sql`select from notices`).toHaveLength(0);
  const seal = { key: 'seal', number: 7, digest: 'stale' };
  await sql`insert into notices (lane, due_at, notice) values (${manager}, ${Date.now() + days(1)}, ${sql.json(seal)})`;
  const file = await first.backUp();
  await owner.post(`/staff/customers/${erased}/erasure`);
  await first.stop();
  // The second restore replaces a database that no longer knows of the erasure.
  for (const _ of [1, 2]) await restore(file);
  await sql`update notices set due_at = 0`;

  const again = await start();
  const back = await again.as(people.owner);
  await expect((await again.as(people.alice)).get('/staff/attention')).rejects.toMatchObject({
    code: 'shop_restoring',
  });
  await people.owner.sees('seals from no. 1 on were lost');
  for (const [step, ...taps] of [
    ['Payments since'],
    ['Staff', 'Remove Alice'],
    ['Erasures', 'Erase them again'],
    ['Key pools', 'Cancel unpaid orders with keys and delete unsold keys'],
    ['Pending messages', 'Do not send them'],
  ])
    for (const label of [step, ...taps, 'I have seen to this']) await people.owner.tap(label);
  expect(textsOf(people.alice, /no longer on/)).toEqual([]);
  await people.owner.tap('Reopen the shop');

  await people.alice.sees('no longer on');
  expect(textsOf(people.alice, /stale/)).toEqual([]);
  expect(await sql`select from customers where id = ${erased} and erased_at is not null`).toHaveLength(1);
  await expect(back.order(game, { method: 'stars' })).rejects.toMatchObject({ code: 'sold_out' });
  people.owner.say('/backups');
  await people.owner.sees('The newest backup');
  await again.expectReplay();
}, 180_000);

test('a key that an unpaid order held in the backup, and that was sold since, is not sold again', async () => {
  const { first, start, owner, people, sql, restore } = await stoppableShop();
  const [game, alice] = [await addGame(owner), await first.as(people.alice)];
  const paid = await alice.order(game, { method: 'stars' });
  const abandoned = await alice.order(game, { method: 'stars' });
  const file = await first.backUp();
  await people.alice.payInvoice(paid.paymentUrl);
  await alice.post(`/orders/${abandoned.id}/steps`, { step: 'cancel' });
  await people.owner.payInvoice((await owner.order(game, { method: 'stars' })).paymentUrl);
  await people.owner.sees('KEY-');
  await first.stop();
  await restore(file);

  const again = await start();
  const [back, buyer] = [await again.as(people.owner), await again.as(people.alice)];
  await buyer.waitFor(paid.id, { status: 'done' });
  expect(await stepOf(back, 'keys')).toMatchObject({ done: false, lines: [{ text: 'Game · unsold: 1' }] });
  await back.post('/staff/restore/keys/remedy');
  await finishReview(back);
  expect(await buyer.get(`/orders/${abandoned.id}`)).toMatchObject({ status: 'cancelled' });
  expect([...(await sql`select order_id from keys`)]).toEqual([{ order_id: paid.id }]);
  await expect(buyer.order(game, { method: 'stars' })).rejects.toMatchObject({ code: 'sold_out' });
  await again.expectReplay();
}, 180_000);

const open = useMiniApp();

test('an owner reviews a restore in the back office', async () => {
  const { first, start, env, owner, restore, ...world } = await stoppableShop();
  await addGame(owner);
  await first.as(world.people.alice, 'manager');
  const file = await first.backUp();
  await first.stop();
  await restore(file);
  const again = await start(env, { webhooks: true });

  const phone = await open(world, 'owner');
  for (const name of ['Back office', /^The shop is paused after a restore/]) await phone.click(name);
  await phone.shows('Game · unsold: 2');
  await expectAccessible(phone.app);
  for (const step of ['Payments since the backup', 'Staff', 'Erasures', 'Key pools']) {
    await phone.named('region', step).getByRole('button', { name: 'I have seen to this' }).click();
  }
  await phone.click('Reopen the shop');
  await phone.shows('Take the recovery key off the server');
  expect(await again.shop.restore.inReview()).toBe(false);
}, 180_000);
