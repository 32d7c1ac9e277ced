import { expect, test } from 'vitest';
import { peopleShop } from '../people/support.ts';
import { expectAccessible } from '../support/axe.ts';
import { useMiniApp } from './steps.ts';

const open = useMiniApp();

test('an owner invites somebody, changes their role and removes them', async () => {
  const shop = await peopleShop();
  const { alice } = shop.people;
  const owner = await open(shop, 'owner');
  for (const name of ['Back office', 'Staff', 'Invite somebody']) await owner.click(name);
  await owner.pick(/^Manager/);
  await expectAccessible(owner.app);
  await owner.click('Make a link');
  const link = await owner.text(/start=join-/).innerText();
  await owner.click('Close');
  await owner.named('button', 'Revoke').waitFor();
  await expectAccessible(owner.app);
  alice.say(`/start ${new URL(link).searchParams.get('start')}`);
  await owner.click(/^Alice Hartley Manager/);
  await owner.pick(/^Accountant/);
  await owner.click('Change role');
  await owner.click(/^Alice Hartley Accountant/);
  await owner.click('Remove from the staff');
  await owner.press('Remove');
  await alice.sees('You are no longer on');
}, 120_000);

test('an owner finds a customer, blocks, exports and erases them', async () => {
  const shop = await peopleShop();
  const { id } = await shop.bought();
  await shop.as(shop.people.boris);
  const owner = await open(shop, 'owner', { dark: true });
  for (const name of ['Back office', 'Customers']) await owner.click(name);
  expect(String(await owner.download('Download the list as CSV'))).toContain('Борис Орлов');
  await expectAccessible(owner.app);
  await owner.named('searchbox', 'Name or Telegram ID').fill('guest');
  await owner.named('button', /Борис/).waitFor({ state: 'detached' });
  await owner.click(/^Guest 1/);
  await owner.click('Block');
  await owner.named('button', /^Unblock/).waitFor();
  await owner.shows('Order #1');
  await expectAccessible(owner.app);
  expect(JSON.parse(await owner.download('Download their data')).customer).toMatchObject({ blocked: true });
  await shop.owner.post(`/orders/${id}/steps`, { step: 'done' });
  await owner.click('Erase their data');
  await owner.press('Yes, erase');
  await owner.shows('Nobody found');
}, 120_000);

test('a customer downloads and erases their data, and the open app does not sign them in again', async () => {
  const shop = await peopleShop();
  const client = await shop.as(shop.people.alice);
  const { id } = await client.order(shop.mug);
  await shop.block(client);
  const alice = await open(shop, 'alice');
  await alice.shows('This shop has blocked you');
  for (const name of ['My orders', 'Your data']) await alice.click(name);
  expect(JSON.parse(await alice.download('Download my data')).customer.name).toBe('Alice Hartley');
  await expectAccessible(alice.app);
  await alice.click('Erase my data');
  await alice.press('Yes, erase');
  await alice.shows('Your data will be erased');
  await client.post(`/orders/${id}/steps`, { step: 'cancel' });
  await client.waitFor(id, { status: 'cancelled' });
  await client.post('/me/erasure');
  await alice.shows('Your data is erased');
  expect((await shop.owner.get(`/staff/customers?q=${client.person.id}`)).items).toEqual([]);
}, 120_000);
