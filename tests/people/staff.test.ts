import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { minutes } from '../support/durations.ts';
import { join, peopleShop, refusedWith, roleOf } from './support.ts';

const commandsOf = ({ person }) => person.commands().map(({ command }) => command);

test('an invitation gives its role to the first who opens it in the bot, and to nobody else', async () => {
  const { owner, alice, newcomer, invite } = await peopleShop();
  const { link } = await owner.post('/staff/invitations', { role: 'manager' });
  // A preview fetches Telegram's page, and so never reaches the shop.
  expect(link).toMatch(/^https:\/\/t\.me\/\w+\?start=join-[\w-]{32}$/);
  expect((await owner.get('/staff/people')).invitations).toMatchObject([{ role: 'manager' }]);
  alice.person.say(`/start ${new URL(link).searchParams.get('start')}`);
  await alice.person.sees('You are now a manager');
  expect(await owner.get('/staff/people')).toMatchObject({
    staff: [
      { name: 'Olivia Marsh', role: 'owner', me: true },
      { name: alice.person.first_name, role: 'manager', me: false },
    ],
    invitations: [],
  });

  const [token, rivals] = [await invite('staff'), [await newcomer(), await newcomer()]];
  const refusals = await Promise.all(rivals.map((rival) => refusedWith(join(rival, token))));
  expect(refusals.toSorted()).toEqual(['link_expired', undefined]);
});

test("an invitation lasts a day, an owner's 15 minutes, and either can be revoked", async () => {
  const { owner, alice, as, invite, skip } = await peopleShop();
  const tokens = [];
  for (const role of ['manager', 'owner', 'staff', 'accountant']) tokens.push(await invite(role));
  const [revoked, owners, inTime, late] = tokens;
  const [{ id }] = (await owner.get('/staff/people')).invitations;
  await owner.delete(`/staff/invitations/${id}`);
  expect(await refusedWith(join(alice, revoked))).toBe('link_expired');
  expect(await refusedWith(owner.delete(`/staff/invitations/${id}`))).toBe('invitation_gone');
  await skip(minutes(15));
  expect(await refusedWith(join(alice, owners))).toBe('link_expired');
  await skip(minutes(23 * 60));
  expect(await join(alice, inTime)).toMatchObject({ role: 'staff' });
  await skip(minutes(45));
  expect(await refusedWith(join(await as(alice.person), late))).toBe('link_expired');
});

test('an owner who tries an invitation stays an owner and does not use it up', async () => {
  const { owner, alice, invite } = await peopleShop();
  const token = await invite('staff');
  expect(await refusedWith(join(owner, token))).toBe('already_owner');
  await join(alice, token);
  expect([await roleOf(owner), await roleOf(alice)]).toEqual(['owner', 'staff']);
});

test("an owner's invitations end with their rights, and do not come back with them", async () => {
  const { alice, newcomer, invite, idOf, setRole } = await peopleShop();
  const second = await newcomer('owner');
  const [theirs, others] = [await invite('owner', second), await invite('staff')];
  await setRole(await idOf(second), 'manager');
  expect(await refusedWith(join(second, theirs))).toBe('link_expired');
  await setRole(await idOf(second), 'owner');
  expect(await refusedWith(join(alice, theirs))).toBe('link_expired');
  expect(await join(alice, others)).toMatchObject({ role: 'staff' });
});

test('removal ends requests, streams, the staff commands and queued notices at once', async () => {
  const { alice, mug, newcomer, idOf, setRole, sql, quiet } = await peopleShop({ settings: { cash: true } });
  const member = await newcomer('staff');
  const id = await idOf(member);
  await quiet();
  expect(commandsOf(member)).toContain('queue');
  const stream = await member.request('GET', '/events');
  // A notice that is not yet due holds back those behind it.
  await sql`insert into notices (lane, due_at, notice) values (${id}, ${Number.MAX_SAFE_INTEGER}, '{"key":"cart"}')`;
  await alice.order(mug, { method: 'cash' });
  await expect
    .poll(() => sql`select 1 from notices where lane = ${id} and notice->>'key' = 'staff_order'`)
    .toHaveLength(1);

  await setRole(id, 'customer');
  expect(await refusedWith(member.get('/staff/orders'))).toBe('denied');
  expect(await stream.text()).toContain('event: me');
  await sql`update notices set due_at = 0 where lane = ${id}`;
  await member.person.sees('You are no longer on');
  expect(commandsOf(member)).not.toContain('queue');
  expect(textsOf(member.person, /order #1/i)).toEqual([]);
});

test('a change of role is told in the chat, and only an invitation makes a customer staff', async () => {
  const { alice, newcomer, idOf, setRole } = await peopleShop();
  const member = await newcomer('staff');
  await setRole(await idOf(member), 'accountant');
  await member.person.sees("this shop's accountant");
  expect(await refusedWith(setRole(await idOf(alice), 'staff'))).toBe('not_found');
});

test('the last owner cannot be removed, demoted or erased', async () => {
  const { owner, idOf, setRole } = await peopleShop();
  const id = await idOf(owner);
  for (const role of ['customer', 'manager']) expect(await refusedWith(setRole(id, role))).toBe('last_owner');
  expect(await refusedWith(owner.post('/me/erasure'))).toBe('last_owner');
});

test('two owners who act at once leave one owner', async () => {
  const { owner, newcomer, idOf, setRole } = await peopleShop();
  const pair = [owner, await newcomer('owner')];
  const ids = await Promise.all(pair.map(idOf));
  for (const targets of [ids, ids.toReversed(), ids, ids.toReversed()]) {
    const refusals = await Promise.all(pair.map((by, index) => refusedWith(setRole(targets[index], 'staff', by))));
    expect(refusals.filter(Boolean)).toEqual([targets === ids ? 'last_owner' : 'denied']);
    const roles = await Promise.all(pair.map(roleOf));
    expect(roles.toSorted()).toEqual(['owner', 'staff']);
    await setRole(ids[roles.indexOf('staff')], 'owner', pair[roles.indexOf('owner')]);
  }
  const refusals = await Promise.all(pair.map((by) => refusedWith(by.post('/me/erasure'))));
  expect(refusals.toSorted()).toEqual(['last_owner', undefined]);
});
