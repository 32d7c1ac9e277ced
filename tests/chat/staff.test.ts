import { invitationLink, operator } from '@tillroll/server';
import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { buttonsOf, dataOf, textsOf } from './steps.ts';

test('an owner link works once, tells the owners, and adds the staff commands', async () => {
  const { people, shop } = await startShop();
  const { alice, boris, owner } = people;
  const start = `/start ${new URL(await invitationLink(shop, 'owner', operator)).searchParams.get('start')}`;
  await owner.sees('A new owner link');
  alice.say(start);
  await alice.sees('You are now the owner');
  expect(alice.commands()[0].command).toBe('queue');
  boris.say(start);
  await boris.sees(/ссылк/i);
  expect(boris.commands()[0].command).toBe('menu');
});

test('two people who tap at once make one change, and both see it', async () => {
  const { people, owner, newcomer } = await startShop({ settings: { cash: true } });
  const staff = [people.owner, (await newcomer('staff')).person];
  const buyer = await newcomer();
  await buyer.order(await owner.addProduct(), { method: 'cash' });
  const tickets = await Promise.all(staff.map((person) => person.sees('New order #1')));
  for (const label of ['Ready', 'Mark as paid']) {
    const answers = await Promise.all(
      staff.map((one, at) => one.sendCallback(tickets[at], dataOf(tickets[at], label))),
    );
    expect(answers.filter(({ alert }) => alert)).toHaveLength(1);
  }
  for (const person of staff) expect(buttonsOf(await person.sees(/Ready for pickup.*· Paid/s))).toContain('Done');
  await buyer.person.sees(/\.pdf$/);
  expect(textsOf(buyer.person, /is ready for pickup|is paid/)).toHaveLength(2);
});

test("the queue lists open orders for staff only, and a ticket's buttons do nothing for a customer", async () => {
  const { people, owner, newcomer } = await startShop({ settings: { cash: true } });
  const buyer = await newcomer();
  const { id } = await buyer.order(await owner.addProduct(), { method: 'cash' });
  const ticket = await people.owner.sees('New order #1');
  expect(ticket.reply_markup.inline_keyboard.at(-1)[0].web_app.url).toMatch(`/app/?order=${id}`);
  people.owner.say('/queue');
  expect(buttonsOf(await people.owner.sees('Open orders'))[0]).toContain('#1 · $10.00');

  buyer.person.say('/queue');
  const refused = await buyer.person.sees('not allowed');
  expect((await buyer.person.sendCallback(refused, dataOf(ticket, 'Accept'))).text).toContain('not allowed');
  people.alice.say('/start');
  const welcome = await people.alice.sees('Welcome');
  expect((await people.alice.sendCallback(welcome, `ticket:${id}:card`)).alert).toBe(true);
  expect(textsOf(people.alice, /Mug/)).toEqual([]);
  expect(await buyer.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed' });
});

test('an order paid with test keys is marked for staff', async () => {
  const { people, owner, newcomer, stripe } = await startShop({ stripeKey: 'sk_test_sandbox' });
  stripe.pay((await (await newcomer()).order(await owner.addProduct())).paymentUrl);
  expect((await people.owner.sees('New order')).text).toContain('TEST, NOT PAID');
});

test('an invoice paid twice is told to both sides, and settled with a button', async () => {
  const { people, owner, newcomer, telegram } = await startShop({ settings: { providerToken: '1:LIVE:sandbox' } });
  const buyer = await newcomer();
  telegram.faults.payTwice = true;
  await buyer.person.payInvoice((await buyer.order(await owner.addProduct(), { method: 'telegram' })).paymentUrl);
  for (const person of [buyer.person, people.owner]) await person.sees('arrived when the order was already paid');
  await people.owner.sees('Give $10.00 back');
  await people.owner.tap('I gave it back');
  await people.owner.sees('Settled');
  await buyer.person.sees('$10.00 was refunded');
  expect((await owner.get('/staff/attention')).items).toEqual([]);
});
