import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { checkOut, textsOf } from './steps.ts';

const stars = { digital: { type: 'link', stars: 5, url: 'https://example.com/guide' } };

test.for([
  ['polling', false],
  ['webhook', true],
])('updates that come twice by %s act once', async ([, webhooks]) => {
  const { people, owner, telegram } = await startShop({ webhooks });
  const { alice } = people;
  await owner.addProduct({ title: 'Guide', ...stars });
  telegram.faults.repeatUpdates = true;
  await checkOut(alice, 'guide', 2);
  await alice.tap('Telegram Stars');
  await alice.payInvoice((await alice.tap('Pay ★ 10')).url);
  await alice.sees(/\.pdf$/);
  await expect.poll(telegram.pendingUpdates).toBe(0);
  const { items } = await owner.get('/staff/orders');
  expect(items).toHaveLength(1);
  expect((await owner.get(`/staff/orders/${items[0].id}/ledger`)).charges).toHaveLength(1);
  expect(textsOf(alice, /is paid|Found for/)).toHaveLength(1);
});

test('after a 429 the message arrives, once', async () => {
  const { people, telegram } = await startShop();
  await expect.poll(() => people.owner.commands()[0].command).toBe('queue');
  telegram.faults.rateLimitNext = 2;
  people.alice.say('/help');
  await people.alice.sees('How this works');
  expect([telegram.faults.rateLimitNext, textsOf(people.alice, /How this works/).length]).toEqual([0, 1]);
});

test('a pre-checkout query is answered while its chat waits out 429s', async () => {
  const { owner, newcomer, telegram } = await startShop({ webhooks: false });
  const buyer = await newcomer();
  const { paymentUrl } = await buyer.order(await owner.addProduct(stars), { method: 'stars' });
  telegram.faults.rateLimitNext = 1000;
  for (const _ of [1, 2, 3]) buyer.person.say('/help');
  expect(await buyer.person.payInvoice(paymentUrl)).toMatchObject({ status: 'paid' });
  expect(textsOf(buyer.person, /How this works/)).toEqual([]);
  telegram.faults.rateLimitNext = 0;
  await buyer.person.sees('example.com/guide');
});

test('nothing is sent to whoever has blocked the bot, until they are back', async () => {
  const { owner, newcomer, sql } = await startShop({ settings: { cash: true } });
  const unreachable = async () => (await sql`select 1 from customers where not reachable`).length;
  const buyer = await newcomer();
  const { id } = await buyer.order(await owner.addProduct(), { method: 'cash' });
  await buyer.person.sees('is confirmed');
  buyer.person.block();
  await expect.poll(unreachable).toBe(1);
  await owner.post(`/orders/${id}/steps`, { step: 'accept' });
  await expect.poll(async () => (await sql`select 1 from notices`).length).toBe(0);
  buyer.person.unblock();
  await expect.poll(unreachable).toBe(0);
  await owner.post(`/orders/${id}/steps`, { step: 'ready' });
  await buyer.person.sees('is ready for pickup');
  expect(textsOf(buyer.person, /is being prepared/)).toEqual([]);
});

test('someone who orders in the Mini App and never started the bot is marked unreachable', async () => {
  const { people, owner, as, sql } = await startShop({ settings: { cash: true } });
  await (await as(people.alice)).order(await owner.addProduct(), { method: 'cash' });
  await expect.poll(() => sql`select 1 from customers where not reachable`).toHaveLength(1);
});

test('malformed updates, unknown kinds and groups are acknowledged and ignored', async () => {
  const { origin, telegram, sql } = await startShop();
  const from = { id: 7_300_000_001, first_name: 'Eve' };
  await expect.poll(telegram.pendingUpdates).toBe(0);
  const seen = await sql`select id from seen_updates`;
  for (const update of [
    null,
    { update_id: 1, poll: {} },
    { update_id: 2, message: { from, chat: { id: -1, type: 'group' }, text: '/start' } },
    { update_id: 3, callback_query: { from } },
    { update_id: 'four', message: { from, chat: { type: 'private' }, text: '/start' } },
  ]) {
    const headers = { 'X-Telegram-Bot-Api-Secret-Token': telegram.state.webhook.secret };
    const response = await fetch(`${origin}/webhooks/telegram`, {
      method: 'POST',
      headers,
      body: JSON.stringify(update),
    });
    expect(response.status).toBe(200);
  }
  expect(await sql`select id from seen_updates`).toEqual(seen);
});
