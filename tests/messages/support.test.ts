import { expect, test } from 'vitest';
import { photo } from '../catalog/support.ts';
import { buttonsOf, dataOf, textsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';

test('a question about an order reaches staff with the orders in view, and answers go back and forth', async () => {
  const { people, owner, newcomer } = await startShop({ settings: { cash: true } });
  const buyer = await newcomer(undefined, { first_name: 'Nora' });
  await buyer.order(await owner.addProduct(), { method: 'cash' });
  await buyer.person.tap('View order');
  await buyer.person.tap('Write to the shop');
  buyer.person.say('Is it <b>glazed</b>?');
  const asked = await people.owner.sees('Is it <b>glazed</b>?');
  expect(asked.text).toContain('Nora · Order #1');
  expect(buttonsOf(asked)[0]).toContain('#1 · $10.00');

  await people.owner.tap('Reply');
  people.owner.say('Yes, inside and out.');
  buyer.person.say('Lovely', await buyer.person.sees('Yes, inside and out.'));
  people.owner.say('See you soon', await people.owner.sees('Lovely'));
  await buyer.person.sees('See you soon');
  const { items } = await owner.get('/staff/support');
  expect(items).toMatchObject([{ name: 'Nora', status: 'answered', last: 'See you soon' }]);
  const { messages, orders } = await owner.get(`/staff/support/${items[0].id}`);
  expect(messages.map(({ fromStaff }) => fromStaff)).toEqual([false, true, false, true]);
  expect(orders).toMatchObject([{ number: 1 }]);
});

test('whoever sends the shop a photo or a voice message hears that it is not passed on, and can still write', async () => {
  const { alice, owner } = (await startShop()).people;
  alice.sendPhoto(await photo());
  alice.sendVoice();
  alice.say('/support');
  alice.sendPhoto(await photo(), 'It came like this');
  await expect.poll(() => textsOf(alice, /are not passed on/)).toHaveLength(3);
  alice.say('The mug came broken');
  await owner.sees('The mug came broken');
  expect(textsOf(owner, /It came like this/)).toEqual([]);
});

test('text that finds no product goes to staff whole, only when asked, and once', async () => {
  const { people, owner } = await startShop();
  const typed = `${'Do you cater for weddings? '.repeat(10)}Thanks`;
  people.alice.say(typed);
  const offer = await people.alice.sees('Nothing found');
  expect((await owner.get('/staff/support')).items).toEqual([]);
  for (const _ of [1, 2]) await people.alice.sendCallback(offer, dataOf(offer, 'Send this to the shop'));
  await people.owner.sees(typed);
  const [{ id }] = (await owner.get('/staff/support')).items;
  expect((await owner.get(`/staff/support/${id}`)).messages).toHaveLength(1);
});

test('/paysupport and /support lead to staff, and a message that is too long can be typed again', async () => {
  const { people } = await startShop();
  const { alice } = people;
  alice.say('/paysupport');
  await alice.tap('Write to the shop');
  alice.say('x'.repeat(3001));
  await alice.sees('longer than 3000');
  alice.say('I paid twice');
  alice.say('/support by card');
  await people.owner.sees('by card');
  expect(textsOf(people.owner, /I paid twice|xxx/)).toHaveLength(1);
});

test('a closed conversation takes no reply, and the next message starts another', async () => {
  const { owner, newcomer } = await startShop();
  const buyer = await newcomer();
  await Promise.all(['One', 'Two'].map((text) => buyer.post('/me/support', { text })));
  const [{ id }, ...others] = (await owner.get('/staff/support')).items;
  expect(others).toEqual([]);
  await owner.post(`/staff/support/${id}/close`);
  await expect(owner.post(`/staff/support/${id}/replies`, { text: 'Hi' })).rejects.toMatchObject({
    code: 'conversation_closed',
  });
  await buyer.post('/me/support', { text: 'Three' });
  expect((await owner.get('/staff/support')).items).toMatchObject([{ last: 'Three', status: 'waiting' }]);
  expect((await owner.get('/staff/support?show=closed')).items).toMatchObject([{ id }]);
  expect((await buyer.get('/me/support')).messages).toHaveLength(3);
});

test('a customer sends ten messages in ten minutes, even all at once', async () => {
  const { newcomer, skip } = await startShop();
  const buyer = await newcomer();
  const write = async () => (await buyer.request('POST', '/me/support', { text: 'Hello?' })).status;
  const statuses = await Promise.all(Array.from({ length: 12 }, write));
  expect(statuses.sort()).toEqual([...Array(10).fill(204), 429, 429]);
  await skip(10 * 60_000);
  expect(await write()).toBe(204);
});

test("nobody reads or names what is not theirs, and both sides' words go with the customer's key", async () => {
  const { owner, newcomer, shop, sql } = await startShop({ settings: { cash: true } });
  const [buyer, other, accountant] = [await newcomer(), await newcomer(), await newcomer('accountant')];
  const order = (await buyer.order(await owner.addProduct(), { method: 'cash' })).id;
  await expect(other.post('/me/support', { text: 'Mine?', order })).rejects.toMatchObject({ status: 404 });
  await buyer.post('/me/support', { text: 'secret question' });
  const [{ id }] = (await owner.get('/staff/support')).items;
  await owner.post(`/staff/support/${id}/replies`, { text: 'secret answer' });
  await buyer.person.sees('secret answer');
  for (const outsider of [other, accountant]) {
    await expect(outsider.get(`/staff/support/${id}`)).rejects.toMatchObject({ status: 403 });
    expect((await outsider.get('/me/support')).messages).toEqual([]);
  }
  expect(JSON.stringify([await sql`select * from journal`, await sql`select * from support_messages`])).not.toMatch(
    /secret (question|answer)/,
  );
  await shop.vault.erase(shop.db, (await sql`select customer from conversations`)[0].customer);
  expect((await owner.get(`/staff/support/${id}`)).messages.map(({ text }) => text)).toEqual([null, null]);
});

test('a blocked customer can neither write nor be sent a broadcast, and an erased one gets no reply', async () => {
  const { owner, newcomer, sql } = await startShop();
  const buyer = await newcomer();
  await buyer.post('/me/support', { text: 'Hello' });
  const [{ id, customer }] = await sql`select id, customer from conversations`;
  await owner.put(`/staff/customers/${customer}/blocked`, { blocked: true });
  await expect(buyer.post('/me/support', { text: 'Hello?' })).rejects.toMatchObject({ code: 'blocked' });
  expect((await owner.get('/staff/audience')).items).toEqual([{ language: 'en', recipients: 1 }]);
  await owner.post(`/staff/customers/${customer}/erasure`);
  await expect(owner.post(`/staff/support/${id}/replies`, { text: 'Hi' })).rejects.toMatchObject({
    code: 'conversation_closed',
  });
});
