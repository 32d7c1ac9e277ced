import { invitationLink, operator } from '@tillroll/server';
import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { textsOf } from './steps.ts';

const inChatOnly = { webhooks: false, floodControl: false, variables: { STRIPE_SECRET_KEY: '' } };

/** Waits for the bot's next question, and types the answer. */
async function reply(person, question, answer) {
  await expect.poll(() => person.messages().at(-1).text).toMatch(question);
  person.say(answer);
}

test('a new owner sets the shop up in the chat alone, and it takes a card', async () => {
  const { shop, people, owner, newcomer, stripe } = await startShop({ ...inChatOnly, currency: null });
  const { alice } = people;
  alice.say(`/start ${new URL(await invitationLink(shop, 'owner', operator)).searchParams.get('start')}`);
  await reply(alice, /^Name · 1/, 'Bean <b>There</b>');
  await reply(alice, /^Currency/, 'euros');
  await reply(alice, /does not fit/, 'eur');
  await reply(alice, /^Time zone/, 'berlin');
  await reply(alice, /^Legal name/, 'Bean GmbH');
  await reply(alice, /^Address/, '1 High Street');
  await reply(alice, /^Tax number/, '-');
  await alice.sees(/^Contact/);
  await alice.tap('Next');
  await reply(alice, /^Terms/, 'No returns.');
  await reply(alice, /^Opening hours/, 'Mon 8-25');
  await reply(alice, /does not fit/, 'Sat-Sun 9-14');
  await reply(alice, /^Preparation/, '20');
  await alice.tap('Add a delivery zone');
  await reply(alice, /^Delivery zone/, 'Centre; 2,50; 10; 101, 102');
  await alice.sees('Centre · €2.50');
  await alice.tap('Next');
  await alice.tap('⬜ Cash');
  await alice.tap('➕ Card');
  await reply(alice, /^Payment keys/, 'sk_live_mistyped');
  await reply(alice, /Stripe does not accept/, 'sk_live_sandbox');
  await alice.sees(/^Ways to pay/);
  await alice.tap('Finish');
  await alice.sees('❗ A product');

  expect(textsOf(alice, /sk_live/)).toEqual([]);
  expect(await owner.get('/staff/settings')).toMatchObject({
    ...{ name: 'Bean <b>There</b>', currency: 'EUR', timezone: 'Europe/Berlin', terms: 'No returns.', cash: true },
    ...{ legalName: 'Bean GmbH', address: '1 High Street', taxId: null, contact: null, prepMinutes: 20 },
    hours: [6, 7].map((day) => ({ day, opens: '09:00', closes: '14:00' })),
    zones: [{ name: 'Centre', fee: 250, minimum: 1000, postcodes: ['101', '102'] }],
  });
  const buyer = await newcomer();
  const order = await buyer.order(await owner.addProduct());
  stripe.pay(order.paymentUrl);
  await buyer.waitFor(order.id, { paid: true });
});

test('prices change their currency only after a second tap', async () => {
  const { people, owner } = await startShop(inChatOnly);
  await owner.addProduct();
  people.owner.say('/setup');
  await people.owner.tap('Currency');
  await people.owner.tap('EUR');
  await people.owner.sees('converts nothing');
  expect((await owner.get('/shop')).currency).toBe('USD');
  await people.owner.tap('Keep the numbers');
  expect((await owner.get('/shop')).currency).toBe('EUR');
});

test('a key that nobody asked for is deleted, and neither saved nor repeated', async () => {
  const { people, owner } = await startShop(inChatOnly);
  people.owner.say('my key is sk_live_sandbox');
  await people.owner.sees('deleted and not saved');
  expect(textsOf(people.owner, /sk_live/)).toEqual([]);
  expect((await owner.get('/staff/settings')).keys.stripeKey).toBe('missing');
});

test('staff pause and resume the shop, but do not set it up, and customers do neither', async () => {
  const { newcomer } = await startShop(inChatOnly);
  const [staff, customer] = [await newcomer('staff'), await newcomer()];
  for (const command of ['/pause', '/setup', '/office']) customer.person.say(command);
  await expect.poll(() => textsOf(customer.person, /not allowed/)).toHaveLength(3);
  staff.person.say('/setup');
  await staff.person.sees('not allowed');
  staff.person.say('/pause');
  await staff.person.sees('The shop is paused');
  expect((await customer.get('/schedule')).paused).toBe(true);
  await staff.person.tap('Take orders again');
  expect((await customer.get('/schedule')).paused).toBe(false);
});
