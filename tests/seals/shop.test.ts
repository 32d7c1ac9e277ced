import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { auditExport } from '../../server/src/index.ts';
import { sealDaily } from '../../server/src/shop/seals/seals.ts';
import { peopleShop, refusedWith } from '../people/support.ts';
import { minutes } from '../support/durations.ts';
import { tillroll } from '../support/process.ts';

async function afterSale() {
  const world = await peopleShop();
  const { id } = await world.bought();
  await world.quiet();
  return { ...world, session: `order:${id}` };
}

test("the journal is sealed once a day, however many look, and the digest goes to the owners' chats alone", async () => {
  const { shop, owner, newcomer, skip, as, quiet, sql } = await peopleShop();
  const manager = await newcomer('manager');
  await sealDaily(shop);
  expect((await owner.get('/staff/seals')).items).toEqual([]);
  for (const number of [1, 2]) {
    await skip(minutes(24 * 60));
    await Promise.all([sealDaily(shop), sealDaily(shop)]);
    await sealDaily(shop);
    const { items } = await (await as(owner.person)).get('/staff/seals');
    expect(items).toHaveLength(number);
    expect((await owner.person.sees(`Journal seal no. ${number}`)).text).toContain(items[0].digest);
  }
  await quiet();
  await expect.poll(() => sql`select 1 from notices`).toEqual([]);
  expect(JSON.stringify(manager.person.messages())).not.toContain('Journal seal');
});

test('each message names the seal before, so a seal that was replaced shows even though the numbers go on', async () => {
  const { owner, sql } = await peopleShop();
  const seal = () => owner.post('/staff/seals');
  const told = async (number) => (await owner.person.sees(`Journal seal no. ${number}`)).text;
  const first = await seal();
  expect(await told(1)).toContain('This is the first seal');
  const second = await seal();
  expect(await told(2)).toContain(`It follows ${first.digest.slice(0, 10)}`);
  await sql`with gone as (delete from seals where number = 2) delete from sealed_heads where seal = 2`;
  const replacement = await seal();
  await seal();
  expect(replacement.digest).not.toBe(second.digest);
  expect(await told(3)).toContain(`It follows ${replacement.digest.slice(0, 10)}`);
});

test('an owner verifies and exports a session, which is sealed only if it has moved', async () => {
  const { owner, alice, session, origin, sql } = await afterSale();
  const path = `/sessions/${session}`;
  expect(await owner.get(`${path}/verify`)).toMatchObject({ sessions: 1, sealed: 0, seal: null, failed: 0 });
  const file = await owner.post(`${path}/export`);
  expect(await owner.post(`${path}/export`)).toEqual(file);
  const { url } = await owner.post('/links', { path: `/api${path}/export` });
  expect(await (await fetch(new URL(url, origin))).json()).toEqual(file);
  const { publicKey, items } = await owner.get('/staff/seals');
  expect(items).toHaveLength(1);
  expect(auditExport(file, { publicKey })).toMatchObject({ session, seal: items[0], failed: 0 });
  expect(JSON.stringify(file)).not.toMatch(new RegExp(`Alice|Guest|${alice.person.id}`));

  for (const asking of [owner.get('/sessions/order:none/verify'), owner.post('/sessions/order:none/export')].map(
    refusedWith,
  ))
    expect(await asking).toBe('not_found');
  await sql`update sealed_heads set seq = seq + 1 where session = ${session}`;
  expect((await owner.get(`${path}/verify`)).problems).toContainEqual(
    expect.objectContaining({ kind: 'head', session }),
  );
  expect(await refusedWith(owner.post(`${path}/export`))).toBe('journal_altered');
});

test('the commands check the database against a digest, and a file with no shop at all', async () => {
  const { owner, session, env, sql } = await afterSale();
  const exported = await tillroll(env, 'export', 'session', session);
  const [, digest] = (await owner.person.sees('Journal seal no. 1')).text.split('\n');
  const { publicKey } = (await tillroll(env, 'seals', 'key', '--json')).json;
  expect(await tillroll(env, 'verify', '--seal', digest, '--json')).toMatchObject({ code: 0, json: { publicKey } });

  const file = join(env.DATA_DIR, 'session.json');
  // Settings that nothing could open show that none is read.
  const verifyFile = () => tillroll({ DATA_DIR: file, PORT: 'none' }, 'verify', file, '--key', publicKey);
  writeFileSync(file, exported.stdout);
  expect(await verifyFile()).toMatchObject({ code: 0, stdout: expect.stringContaining(digest) });
  writeFileSync(file, exported.stdout.replace('"stripe"', '"cash"'));
  expect(await verifyFile()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('not the entry that was sealed'),
  });

  await sql`truncate seals, sealed_heads`;
  expect(await tillroll(env, 'verify', '--seal', digest)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('no seal has the digest'),
  });
}, 180_000);
