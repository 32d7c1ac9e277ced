import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { officeLink } from './steps.ts';

async function staffShop() {
  const shop = await startShop({ webhooks: false, floodControl: false });
  const { person } = await shop.newcomer('staff');
  const redeem = (link) =>
    fetch(`${shop.origin}/api/auth/desktop`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ token: link.split('#office=')[1] }),
    });
  async function signIn() {
    const { token } = await (await redeem(await officeLink(person))).json();
    const headers = { Authorization: `Bearer ${token}` };
    return async (path, method = 'GET') => (await fetch(`${shop.origin}/api${path}`, { method, headers })).status;
  }
  return { ...shop, person, redeem, signIn };
}

test('with no public address a link points at the server, survives a preview and works once', async () => {
  const { origin, person, redeem, logged } = await staffShop();
  const link = await officeLink(person);
  expect(link.split('=')[0]).toBe(`${origin}/app/#office`);
  await fetch(link);
  const answers = await Promise.all([redeem(link), redeem(link)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(logged.join()).not.toContain(link.split('=')[1]);
});

test('a link ends with the next one, or after ten minutes', async () => {
  const { person, redeem, skip } = await staffShop();
  const [older, newer] = [await officeLink(person), await officeLink(person)];
  expect((await (await redeem(older)).json()).code).toBe('link_expired');
  await skip(10 * 60_000);
  expect((await (await redeem(newer)).json()).code).toBe('link_expired');
});

test("a browser has its person's rights until it signs out", async () => {
  const call = await (await staffShop()).signIn();
  expect([await call('/staff/orders'), await call('/staff/settings')]).toEqual([200, 403]);
  expect([await call('/auth', 'DELETE'), await call('/me')]).toEqual([204, 401]);
});

test('removal from the staff ends a sign-in and an unused link at once, and for good', async () => {
  const { owner, person, redeem, signIn, sql } = await staffShop();
  const call = await signIn();
  const unused = await officeLink(person);
  const [{ id }] = await sql`select id from customers where role = 'staff'`;
  await owner.put(`/staff/people/${id}/role`, { role: 'customer' });
  expect(await call('/me')).toBe(401);
  await sql`update customers set role = 'staff' where id = ${id}`;
  expect([await call('/me'), (await redeem(unused)).status]).toEqual([401, 409]);
});
