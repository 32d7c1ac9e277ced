import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPrograms } from '../../server/src/database/programs.ts';
import { audit, publicKeyOf } from '../../server/src/index.ts';
import { storeUpdate } from '../../server/src/shop/chat/updates.ts';
import { forgetOldBuyers } from '../../server/src/shop/documents/kept-buyers.ts';
import { conceal } from '../../server/src/shop/personal.ts';
import { resumeErasures } from '../../server/src/shop/privacy/erase.ts';
import { buttonsOf } from '../chat/steps.ts';
import { listenTo } from '../cli/events.ts';
import { minutes } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { tillroll } from '../support/process.ts';
import { peopleShop, refusedWith } from './support.ts';

const settings = { zones: [{ id: 'town', name: 'Town', fee: 0, minimum: 0, freeFrom: null }] };
const details = { address: 'Quincewood Terrace 17', phone: '+447700900123', note: 'Ring twice' };
const company = { company: 'Quince Ltd', taxId: 'GB 999 8888 77' };

/** A shop in which Wilhelmina has had a delivery, and has a new address in her cart. */
async function afterDelivery(invoicedTo = {}) {
  const world = await peopleShop({ settings });
  const { owner, stripe, mug, newcomer, idOf, quiet } = world;
  const buyer = await newcomer(undefined, { first_name: 'Wilhelmina', last_name: 'Featherstone' });
  await buyer.patch('/cart', { fulfilment: 'delivery', zone: 'town', ...details, ...invoicedTo });
  const { id: order, paymentUrl } = await buyer.order(mug, { type: 'delivery' });
  stripe.pay(paymentUrl);
  await buyer.waitFor(order, { status: 'confirmed' });
  await owner.post(`/orders/${order}/steps`, { step: 'ship', tracking: 'TRACK-5550' });
  await owner.post(`/orders/${order}/steps`, { step: 'done' });
  await buyer.patch('/cart', { address: 'Medlar Row 4' });
  await buyer.post('/me/support', { text: 'The handle is chipped' });
  await buyer.put('/me/subscription', { subscribed: false });
  await quiet();
  return { ...world, buyer, order, id: await idOf(buyer) };
}

test("an export holds everything about a person, and nothing of anybody else's", async () => {
  const { owner, buyer, id, shop, bought } = await afterDelivery(company);
  await bought();
  await conceal(shop, id, 'Sealed by some other feature');
  const data = await buyer.get('/me/data.json');
  expect(data).toMatchObject({
    customer: { name: 'Wilhelmina Featherstone', telegramId: buyer.person.id },
    cart: { address: 'Medlar Row 4' },
    latestMessages: [{ text: 'The handle is chipped' }],
    orders: [
      {
        ...details,
        ...company,
        tracking: 'TRACK-5550',
        charges: [{ amount: 1000 }],
        documents: [{ number: 'R-000001' }],
      },
    ],
    allPersonalData: expect.arrayContaining([details.address, 'Sealed by some other feature']),
  });
  expect(data.orders[0].createdAt).toMatch(/^\d{4}-.*Z$/);
  expect(JSON.stringify(data)).not.toMatch(/vault:|Guest|Olivia/);
  expect(await owner.get(`/staff/customers/${id}/data.json`)).toEqual({ ...data, exportedAt: expect.any(String) });
});

test('/privacy sends the file, and erases only after a confirmation', async () => {
  const { buyer, owner, id } = await afterDelivery();
  const { person } = buyer;
  await owner.patch('/staff/settings', { backupDays: 1 });
  person.say('/privacy');
  expect((await person.sees('What outlives an erasure')).text).toMatch(/for 10 years.*for 365 days.*up to 1 day\./s);
  await person.tap('Download my data');
  await person.sees('my-data.json');
  await person.tap('Erase my data');
  await person.sees('This cannot be undone');
  expect(await owner.get(`/staff/customers/${id}`)).toMatchObject({ id });
  await person.tap('Yes, erase');
  expect(buttonsOf(await person.sees('Your data is erased'))).toEqual([]);
  expect((await owner.get(`/staff/customers?q=${person.id}`)).items).toEqual([]);
});

test('after an erasure no row or file holds anything of the person, even encrypted, and books and seals stand', async () => {
  const { buyer, owner, order, id, sql, env, origin, shop, documents, quiet } = await afterDelivery();
  const { digest } = await owner.post('/staff/seals');
  const never = Number.MAX_SAFE_INTEGER;
  await sql`insert into notices (lane, due_at, notice) values (${id}, ${never}, '{"key":"cart"}')`;
  await sql`create function hold() returns trigger language plpgsql as 'begin new.due_at := 9e15; return new; end'`;
  await sql`create trigger hold before insert on updates for each row execute function hold()`;
  buyer.person.say('Words that wait in the queue');
  await storeUpdate(shop, { update_id: 1 }, String(buyer.person.id), -100);
  await expect.poll(() => sql`select 1 from updates`).toHaveLength(2);
  const { url } = await buyer.post('/links', { path: '/api/me/data.json' });
  const events = await listenTo(buyer);
  const held = await sql`
    select encode(key, 'hex') as text from vault_keys where subject = ${id}
    union select encode(value, 'hex') from vault_values where subject = ${id}
    union select encode(hash, 'hex') from vault_lookups where subject = ${id}
    union select hash from vault_terms where subject = ${id}
    union select hash from sign_ins where customer = ${id}
    union select lane from updates union select encode(sealed, 'hex') from updates`;
  const sealed = held.map(({ text }) => text);
  const plain = [
    'Wilhelmina',
    'Featherstone',
    String(buyer.person.id),
    'Medlar',
    'chipped',
    'TRACK-5550',
    ...Object.values(details),
  ];
  const dump = () =>
    execFileSync(join(findPrograms(), 'pg_dump'), [env.DATABASE_URL], { encoding: 'utf8', maxBuffer: 1e8 });
  const foundIn = (text) => [...sealed, ...plain].filter((trace) => text.includes(trace));
  expect(foundIn(dump())).toEqual(sealed);

  expect(await owner.post(`/staff/customers/${id}/erasure`)).toEqual({ status: 'erased', waitsFor: [] });
  await quiet();
  const after = dump();
  expect(foundIn(after)).toEqual([]);
  const files = globSync(join(env.DATA_DIR, '**')).filter((path) => statSync(path).isFile());
  expect([files.length > 0, files.flatMap((path) => foundIn(readFileSync(path, 'latin1')))]).toEqual([true, []]);
  expect(await audit(shop.db, { publicKey: publicKeyOf(shop), digest })).toMatchObject({ failed: 0 });
  // A new table that names customers has to be emptied by the erasure, or be listed here and in the manual.
  const naming = after.split(/^COPY public\./m).filter((table) => table.includes(id));
  expect(naming.map((table) => table.split(' ')[0])).toEqual(
    'bills conversations customers erasures journal orders sealed_heads sessions vault_keys'.split(' '),
  );

  await expect.poll(() => events).toContainEqual({ topic: 'erased' });
  expect([(await buyer.request('GET', '/me')).status, (await fetch(new URL(url, origin))).status]).toEqual([401, 401]);
  expect(await owner.get(`/orders/${order}`)).toMatchObject({ total: 1000, name: null, fulfilment: { address: null } });
  expect((await owner.get('/staff/support?show=closed')).items).toMatchObject([{ name: null, last: null }]);
  expect(await documents(order)).toEqual([['R-000001', 1000]]);
  const receipt = pdfText(await owner.bytes(`/orders/${order}/receipt.pdf`));
  expect([receipt.includes('$10.00'), foundIn(receipt)]).toEqual([true, []]);
});

test('an erased customer can still be refunded by card, with no reason kept, and comes back as somebody new', async () => {
  const { buyer, owner, order, id, shop, as, idOf, documents } = await afterDelivery();
  await buyer.post('/me/erasure');
  await owner.post(`/staff/orders/${order}/refunds`, {
    what: { all: true },
    reason: 'Wilhelmina rang',
    restock: false,
  });
  await expect.poll(() => documents(order)).toHaveLength(2);
  expect(pdfText(await owner.bytes(`/orders/${order}/documents/C-000001`))).not.toContain('Wilhelmina');
  expect((await shop.vault.openAll(shop.db, id)).size).toBe(0);
  const again = await as(buyer.person);
  expect(await idOf(again)).not.toBe(id);
  expect(await again.get('/me/data.json')).toMatchObject({ orders: [], cart: { address: null } });
  expect(await refusedWith(again.get(`/orders/${order}`))).toBe('not_found');
});

test("a company's invoice names the company, and not the person, for the stated years and no longer", async () => {
  const { buyer, owner, order, shop, as, skip } = await afterDelivery(company);
  await owner.patch('/staff/settings', { invoiceYears: 2 });
  await buyer.post('/me/erasure');
  async function namedAfter(days) {
    await skip(minutes(days * 24 * 60));
    await resumeErasures(shop);
    await forgetOldBuyers(shop);
    const invoice = pdfText(await (await as(owner.person)).bytes(`/orders/${order}/receipt.pdf`));
    return ['Wilhelmina', ...Object.values(company)].filter((name) => invoice.includes(name));
  }
  expect(await namedAfter(729)).toEqual(Object.values(company));
  expect(await namedAfter(3)).toEqual([]);
});

test('what a request under way stores after an erasure goes a minute later', async () => {
  const { alice, shop, sql, idOf, skip } = await peopleShop();
  const id = await idOf(alice);
  await alice.post('/me/erasure');
  await sql`insert into sign_ins (hash, customer, expires_at) values ('late', ${id}, 9e15)`;
  await skip(minutes(1));
  await resumeErasures(shop);
  expect(await sql`select customer from sign_ins where customer = ${id} union select customer from erasures`).toEqual(
    [],
  );
});

test('an erasure waits for an open order and its refund, says so, and can be called off', async () => {
  const { alice, owner, mug, shop, attention, refund, quiet } = await peopleShop({ settings: { cash: true } });
  const { id } = await owner.sell(alice, mug);
  const resume = () => quiet().then(() => resumeErasures(shop));
  alice.person.say('/privacy');
  for (const label of ['Erase my data', 'Yes, erase']) await alice.person.tap(label);
  expect((await alice.person.sees('Your data will be erased')).text).toContain('#1');
  await alice.person.tap('Keep my data');
  expect(await alice.get('/me/erasure')).toEqual({ status: 'not_asked', waitsFor: [1] });

  await alice.post('/me/erasure');
  // Money that came twice is given back by hand, and that refund is pending until staff say that they have.
  await owner.post(`/staff/orders/${id}/charges`, { method: 'transfer', surplus: true });
  await refund(id, { all: true });
  await alice.waitFor(id, { status: 'cancelled' });
  await resume();
  expect(await alice.get('/me/erasure')).toEqual({ status: 'waiting', waitsFor: [1] });
  for (const item of await attention()) await owner.post(`/staff/attention/${item.id}/refunded`);
  await resume();
  expect(await refusedWith(alice.get('/me'))).toBe('not_signed_in');
});

test('a block outlives erasure for a year, and can be lifted when the person returns', async () => {
  const { alice, newcomer, mug, as, block, skip } = await peopleShop();
  const other = await newcomer();
  for (const client of [alice, other]) await block(client).then(() => client.post('/me/erasure'));
  const again = await as(alice.person);
  expect(await refusedWith(again.order(mug))).toBe('blocked');
  await block(again, false);
  await again.post('/me/erasure');
  expect(await (await as(alice.person)).get('/me')).toMatchObject({ blocked: false });
  await skip(minutes(365 * 24 * 60));
  expect(await (await as(other.person)).get('/me')).toMatchObject({ blocked: false });
});

test('tillroll erase needs --yes, says what it waits for, and spares the last owner', async () => {
  const { alice, owner, mug, env } = await peopleShop();
  const erase = ({ person }, ...more) => tillroll(env, 'erase', String(person.id), ...more);
  const failing = (stream, words) => ({ code: 1, [stream]: expect.stringContaining(words) });
  const { id } = await alice.order(mug);
  expect(await erase(alice)).toMatchObject(failing('stderr', 'Pass --yes'));
  expect(await erase(owner, '--yes')).toMatchObject(failing('stderr', 'A shop needs an owner'));
  expect(await erase(alice, '--yes')).toMatchObject(failing('stdout', '#1'));
  await alice.delete('/me/erasure');
  await alice.post(`/orders/${id}/steps`, { step: 'cancel' });
  await alice.waitFor(id, { status: 'cancelled' });
  expect(await erase(alice, '--yes', '--json')).toMatchObject({ code: 0, json: { status: 'erased' } });
  expect(await erase(alice, '--yes')).toMatchObject(failing('stderr', 'holds nothing'));
}, 180_000);
