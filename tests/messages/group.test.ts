import { expect, test } from 'vitest';
import { buttonsOf, dataOf, textsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';

const stranger = { id: 7_400_000_001, first_name: 'Eve' };

async function withGroup(options = {}) {
  const running = await startShop({ settings: { cash: true }, ...options });
  const { telegram, people, owner, newcomer } = running;
  const group = telegram.group(people.owner, 'Kitchen');
  group.as(people.owner).say('/linkshop@tillroll_demo_bot');
  await group.as(people.owner).sees('This is now the staff group');
  const [buyer, variant] = [await newcomer(undefined, { first_name: 'Nora' }), await owner.addProduct()];
  const inGroup = (pattern) => group.as(people.owner).sees(pattern);
  return { ...running, group, buyer, variant, inGroup, order: () => buyer.order(variant, { method: 'cash' }) };
}

test('only an owner links or unlinks a group', async () => {
  const { telegram, people, owner, newcomer, group, inGroup } = await withGroup();
  const manager = (await newcomer('manager')).person;
  const other = telegram.group(manager, 'Elsewhere');
  other.as(manager).say('/linkshop');
  other.as(stranger).say('/linkshop');
  other.as(people.owner).say('/unlinkshop');
  group.as(manager).say('/unlinkshop');
  await inGroup('Only an owner');
  await expect.poll(() => textsOf(other, /Only an owner|not linked/)).toHaveLength(3);
  expect((await owner.get('/staff/group')).group).toEqual({ chatId: group.id(), title: 'Kitchen', reachable: true });
  group.as(people.owner).say('/unlinkshop');
  await inGroup('not linked');
  expect((await owner.get('/staff/group')).group).toBeNull();
});

test("an order and its reminder reach the group instead of each person, and never with the customer's details", async () => {
  const { people, owner, buyer, variant, group, inGroup, skip } = await withGroup({ cafe: true });
  await buyer.put(`/cart/items/${variant}`, { quantity: 3 });
  const [zone] = (await buyer.get('/shop')).zones;
  await buyer.patch('/cart', { address: '9 Elm Row', phone: '+15550001234', note: 'Ring twice' });
  await buyer.patch('/cart', { fulfilment: 'delivery', zone: zone.id });
  const { id } = await buyer.order(variant, { quantity: 3, method: 'cash', type: 'delivery' });
  const first = await inGroup('New order #1');
  await skip(3 * 60_000);
  await expect.poll(async () => (await inGroup(/#1/)).message_id).toBeGreaterThan(first.message_id);
  await group.as(people.owner).tap('Accept');
  const accepted = await inGroup('Being prepared');
  expect(await buyer.get(`/orders/${id}`)).toMatchObject({ status: 'preparing', note: 'Ring twice' });
  expect(first.text + accepted.text).not.toMatch(/Nora|Elm Row|5550001234|Ring twice/);
  expect(textsOf(people.owner, /New order/)).toEqual([]);

  await group.as(people.owner).tap('Shipped');
  await owner.waitFor(id, { status: 'shipped' });
  expect(await owner.get('/me/question')).toEqual({ question: null });
});

test('in the group an order is shipped with one tap, and no refund is offered', async () => {
  const { people, buyer, variant, group, inGroup, stripe } = await withGroup({ cafe: true });
  await buyer.patch('/cart', { fulfilment: 'delivery', address: '9 Elm Row', phone: '+15550001234' });
  const { id, paymentUrl } = await buyer.order(variant, { type: 'delivery' });
  stripe.pay(paymentUrl);
  expect(JSON.stringify((await inGroup('New order #1')).reply_markup)).not.toContain('refund');
  await group.as(people.owner).tap('Shipped');
  await buyer.waitFor(id, { status: 'shipped' });
});

test("a tap counts only with the tapper's role, and two at once make one change", async () => {
  const { people, newcomer, buyer, group, inGroup, order, sql } = await withGroup();
  const [staff, accountant] = [(await newcomer('staff')).person, (await newcomer('accountant')).person];
  const { id } = await order();
  const ticket = await inGroup('New order #1');
  const tap = (person, data) => group.as(person).sendCallback(ticket, data);
  const known = await sql`select 1 from vault_lookups`;
  for (const person of [stranger, buyer.person, accountant])
    expect((await tap(person, `step:${id}:cancel`)).text).toContain('not allowed');
  expect((await tap(people.owner, 'queue:0')).text).toContain('only in your own chat');
  expect(await sql`select 1 from vault_lookups`).toHaveLength(known.length);
  expect(await inGroup('New order #1')).toEqual(ticket);

  const answers = await Promise.all([staff, people.owner].map((person) => tap(person, dataOf(ticket, 'Ready'))));
  expect(answers.filter(({ alert }) => alert)).toHaveLength(1);
  await buyer.person.sees('is ready for pickup');
  expect(buttonsOf(await inGroup('Ready for pickup'))).not.toContain('Accept');
});

test('what needs attention reaches the group, where a manager can settle it and staff cannot', async () => {
  const { people, newcomer, telegram, buyer, variant, group, inGroup } = await withGroup({
    settings: { providerToken: '1:LIVE:sandbox' },
  });
  const staff = (await newcomer('staff')).person;
  telegram.faults.payTwice = true;
  await buyer.person.payInvoice((await buyer.order(variant, { method: 'telegram' })).paymentUrl);
  expect((await group.as(staff).tap('I gave it back')).text).toContain('not allowed');
  await group.as(people.owner).tap('I gave it back');
  await inGroup('Settled');
});

test('a paid order reaches the group, which is no place to refund it', async () => {
  const { people, stripe, buyer, variant, group, inGroup } = await withGroup();
  const { id, paymentUrl } = await buyer.order(variant);
  stripe.pay(paymentUrl);
  const ticket = await inGroup(/New order #1.*Paid/s);
  expect((await group.as(people.owner).sendCallback(ticket, `refund:${id}:only`)).text).toContain('your own chat');
  expect(await buyer.get(`/orders/${id}`)).toMatchObject({ refunded: 0 });
});

test('without the bot in the group orders go to each person, and to the group again once it is back', async () => {
  const { people, owner, group, inGroup, order } = await withGroup();
  const reachable = async () => (await owner.get('/staff/group')).group.reachable;
  group.removeBot();
  await expect.poll(reachable).toBe(false);
  await order();
  await people.owner.sees('New order #1');
  group.addBot();
  await expect.poll(reachable).toBe(true);
  await order();
  await inGroup('New order #2');
});

test('a supergroup keeps working, and no order is lost if word of a move or a removal never comes', async () => {
  const { telegram, people, owner, group, inGroup, order } = await withGroup();
  telegram.state.allowedUpdates = ['callback_query'];
  group.upgrade();
  const { id } = await order();
  await inGroup('New order #1');
  await group.as(people.owner).tap('Accept');
  await owner.waitFor(id, { status: 'preparing' });
  group.removeBot();
  await order();
  await people.owner.sees('New order #2');
});

test("Telegram's word that a group became a supergroup moves the link", async () => {
  const { owner, group } = await withGroup();
  group.upgrade();
  await expect.poll(async () => (await owner.get('/staff/group')).group.chatId).toBe(group.id());
});
