import { expect, test } from 'vitest';
import { hours } from '../support/durations.ts';
import { daily, mondayIn, postcodeZones } from '../support/schedule.ts';
import { startShop } from '../support/shop.ts';
import { buttonsOf, checkOut, dataOf } from './steps.ts';

async function mugShop(settings = {}) {
  const shop = await startShop({ settings: { cash: true, timezone: 'Europe/Moscow', ...settings } });
  return { ...shop, mug: await shop.owner.addProduct({ stock: 5 }), alice: shop.people.alice };
}

test("at 22:37 a cafe that closes at 23:00 offers the next morning, and the order has the time picked on the shop's clock", async () => {
  const { alice, people, skip, now } = await mugShop({ hours: daily('08:00', '23:00'), prepMinutes: 30 });
  await skip(mondayIn('22:37+03:00', now()));
  const checkout = await checkOut(alice, 'mug');
  expect(checkout.text).toMatch(/Pickup time: Tue, .* 8:30\sAM/);
  await alice.tap('Pickup time');
  await alice.tap(/📅 Wed/);
  await alice.sees(/pick it up\?\s+Wed/);
  await alice.tap('›');
  await alice.tap(/^3:15\sPM/);
  expect((await alice.sees(/Pickup time: Wed, .* 3:15\sPM/)).message_id).toBe(checkout.message_id);
  await alice.tap('Cash');
  await people.owner.sees(/New order #1.*Pickup time: Wed, .* 3:15\sPM/s);
});

test('a button that was drawn with a time that has since passed orders nothing, and shows the new time', async () => {
  const { alice, owner, skip, now, as } = await mugShop({ prepMinutes: 20 });
  await skip(mondayIn('12:01+03:00', now()));
  const checkout = await checkOut(alice, 'mug');
  await skip(hours(1));
  expect((await alice.sendCallback(checkout, dataOf(checkout, 'Cash'))).text).toContain('no longer available');
  await alice.sees(/Pickup time: Mon, .* 1:30\sPM/);
  expect((await (await as(owner.person)).get('/staff/orders')).items).toEqual([]);
});

test.each([
  [0, 20],
  [20, 0],
])('nobody is surprised when preparation time goes from %i to %i minutes during checkout', async (before, after) => {
  const { alice, owner } = await mugShop({ prepMinutes: before });
  const checkout = await checkOut(alice, 'mug');
  await owner.patch('/staff/settings', { prepMinutes: after });
  expect((await alice.sendCallback(checkout, dataOf(checkout, 'Cash'))).text).toContain('no longer available');
});

test('the welcome and the menu say that the shop is paused or closed, and until when', async () => {
  const { alice, owner, skip, now } = await mugShop({ hours: daily('08:00', '18:00'), prepMinutes: 30 });
  await owner.put('/staff/pause', { paused: true });
  alice.say('/menu');
  await alice.sees('paused orders');
  await owner.put('/staff/pause', { paused: false });
  await skip(mondayIn('01:30+03:00', now()));
  alice.say('/start');
  expect((await alice.sees('Welcome')).text).toMatch(/Welcome.*closed now.*Mon, .* 8:30\sAM/s);
});

test('a postcode outside the zones is refused, one inside reaches the ticket, and shipping asks for tracking', async () => {
  const { alice, people } = await mugShop({ zones: postcodeZones, pickup: false });
  expect(buttonsOf(await checkOut(alice, 'mug')).join()).not.toContain('Cash');
  await alice.tap('Postcode');
  alice.say('N1 9GU');
  await alice.sees('does not deliver there');
  for (const [field, typed] of [
    ['', 'SW9 8HE'],
    ['Address', 'Elm Road'],
    ['Phone', '0123456789'],
  ]) {
    if (field) await alice.tap(field);
    alice.say(typed);
    await alice.sees(new RegExp(`^Checkout.*${typed}`, 's'));
  }
  await alice.tap('Cash');
  await people.owner.sees(/New order #1.*\$15\.00.*Postcode: SW9 8HE/s);
  await people.owner.tap('Shipped');
  people.owner.say('x'.repeat(201));
  await people.owner.sees('too long');
  people.owner.say('RR123');
  await alice.sees(/is on its way.*Tracking: RR123/s);
});

test('staff hear that an order is still waiting, and both sides why it was cancelled', async () => {
  const { people, newcomer, mug, skip } = await mugShop({ prepMinutes: 20 });
  const buyer = await newcomer();
  await buyer.order(mug, { method: 'cash' });
  await skip(hours(0.1));
  expect(buttonsOf(await people.owner.sees('#1 is still waiting'))).toContain('Accept');
  await skip(hours(1));
  for (const person of [buyer.person, people.owner]) await person.sees('did not accept the order');
});

test('a manager, but not staff, cancels and refunds from the ticket, and the customer orders again', async () => {
  const { newcomer, mug, stripe } = await mugShop();
  const [manager, staff, buyer] = [await newcomer('manager'), await newcomer('staff'), await newcomer()];
  const { id, paymentUrl } = await buyer.order(mug);
  stripe.pay(paymentUrl);
  const ticket = await staff.person.sees('New order #1');
  expect(buttonsOf(ticket)).not.toContain('Cancel and refund');
  expect((await staff.person.sendCallback(ticket, `refund:${id}:only`)).text).toContain('not allowed');

  await manager.person.sees('New order #1');
  await manager.person.tap('Cancel and refund');
  const question = await manager.person.sees('refund $10.00?');
  expect(stripe.ledger().refunds).toEqual([]);
  for (const _ of [1, 2]) await manager.person.sendCallback(question, dataOf(question, 'restock the'));
  await buyer.waitFor(id, { status: 'cancelled', refunded: 1000 });
  await expect.poll(() => stripe.ledger().refunds).toMatchObject([{ amount: 1000 }]);

  await buyer.person.sees('#1 is cancelled');
  await buyer.person.tap('View order');
  await buyer.person.tap('Order again');
  await buyer.person.sees(/Your cart.*Mug/s);
});
