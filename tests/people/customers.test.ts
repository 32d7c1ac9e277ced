import { expect, test } from 'vitest';
import { listCustomers } from '../../server/src/shop/customers/directory.ts';
import { checkOut } from '../chat/steps.ts';
import { peopleShop, refusedWith } from './support.ts';

test('customers are found by Telegram id, or by words of their name in any case and without accents', async () => {
  const { owner, newcomer, shop, idOf, alice, bought } = await peopleShop();
  const zoe = await newcomer(undefined, { first_name: 'Zoë', last_name: 'Ångström' });
  await newcomer(undefined, { first_name: 'Пётр' });
  const found = async (q) => (await owner.get(`/staff/customers?q=${q}`)).items.map(({ name }) => name);
  expect(await found('angstrom ZOE')).toEqual(['Zoë Ångström']);
  expect(await found('петр')).toEqual(['Пётр']);
  expect(await found(zoe.person.id)).toEqual(['Zoë Ångström']);
  expect(await found('12345')).toEqual([]);

  const first = await listCustomers(shop, {}, 3);
  const second = await listCustomers(shop, { cursor: Number(first.next) }, 3);
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(await found(''));
  expect(second).toMatchObject({ items: [{ name: 'Olivia Marsh' }], next: null });

  const { id } = await bought();
  expect((await owner.get(`/staff/orders?customer=${await idOf(alice)}`)).items).toMatchObject([{ id }]);
  expect((await owner.get(`/staff/orders?customer=${await idOf(zoe)}`)).items).toEqual([]);
});

test('a blocked customer is told so and cannot order or write, but gets receipts and refunds', async () => {
  const { owner, alice, mug, bought, block, refund } = await peopleShop();
  const { id } = await bought();
  await block(alice);
  expect((await owner.get('/staff/customers?show=blocked')).items).toMatchObject([{ telegramId: alice.person.id }]);
  expect((await owner.get('/staff/audience')).items).toEqual([{ language: 'en', recipients: 1 }]);
  await checkOut(alice.person, 'mug');
  expect((await alice.person.tap('Card')).text).toContain('This shop has blocked you');
  expect(await refusedWith(alice.order(mug))).toBe('blocked');
  expect(await refusedWith(alice.post('/me/support', { text: 'Why?' }))).toBe('blocked');

  expect((await alice.request('GET', `/orders/${id}/receipt.pdf`)).status).toBe(200);
  await refund(id, { all: true });
  await alice.person.sees(/^C.*\.pdf$/);
  await block(alice, false);
  expect(await alice.order(mug)).toMatchObject({ status: 'awaiting_payment' });
});

test('staff cannot be blocked', async () => {
  const { newcomer, block } = await peopleShop();
  expect(await refusedWith(block(await newcomer('staff')))).toBe('staff_not_blockable');
});

test('in the list of customers a name is never a formula, nor more than one cell', async () => {
  const { owner, newcomer, origin } = await peopleShop();
  for (const first_name of ['=1+1', '@SUM(A1)', 'Ann;=2,"x"']) await newcomer(undefined, { first_name });
  const { url } = await owner.post('/links', { path: '/api/staff/customers.csv' });
  const lines = (await (await fetch(new URL(url, origin))).text()).trim().split('\n');
  expect(lines.map((line) => line.split(/,\d{10},/)[0])).toEqual([
    '"Name","Telegram ID","Language","Role","Blocked","First seen"',
    '"Ann;=2,""x"""',
    `"'@SUM(A1)"`,
    `"'=1+1"`,
    '"Guest 1"',
    '"Olivia Marsh"',
  ]);
});
