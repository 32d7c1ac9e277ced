import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clientsFor, dump, replaceWithDump } from '../../server/src/database/dump.ts';
import { scratchFolder, tillroll } from '../support/process.ts';
import { backupsOf, finishReview, steps, stoppableShop } from './support.ts';

const numbersOf = async (client, id) => (await client.get(`/orders/${id}/documents`)).items.map(({ number }) => number);

async function receiptedSale(owner, mug) {
  const { id } = await owner.sell(owner, mug);
  await expect.poll(() => numbersOf(owner, id)).toHaveLength(1);
  return { id, receipt: (await numbersOf(owner, id))[0] };
}

test('the commands bring a shop back on an empty machine, with the key that was in MASTER_KEY', async () => {
  const { first, start, env, owner, people, takeKey } = await stoppableShop({ MASTER_KEY: 'k'.repeat(40) });
  await first.set({ cash: true });
  const mug = await owner.addProduct();
  const sale = await receiptedSale(owner, mug);
  const { json, code } = await tillroll(env, 'backup', '--json');
  expect([code, json.problems]).toEqual([0, []]);
  expect(readFileSync(json.file, 'latin1')).not.toMatch(/kkkk|PGDMP/);
  await first.stop();

  const empty = { ...env, DATA_DIR: join(scratchFolder(), 'new'), DATABASE_URL: '', MASTER_KEY: '' };
  const restored = await tillroll(empty, 'restore', json.file, '--key', takeKey());
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('tillroll review confirm staff') });
  const again = await start(empty);
  expect((await tillroll(empty, 'review', 'finish')).stderr).toContain('every step');
  await tillroll(empty, 'review', 'confirm', ...steps);
  expect((await tillroll(empty, 'review', 'finish')).code).toBe(0);

  const back = await again.as(people.owner);
  expect(await numbersOf(back, sale.id)).toEqual(['R-000001']);
  expect((await back.get('/staff/people')).staff).toMatchObject([{ telegramId: people.owner.id }]);
  expect((await receiptedSale(back, mug)).receipt).toMatch(/^R-\w{6}-000001$/);
  await again.expectReplay();
}, 240_000);

test('two restores of one backup share no number, end all sign-ins, and save what they replace', async () => {
  const { first, start, owner, people, restore, sql } = await stoppableShop();
  await first.set({ cash: true });
  const mug = await owner.addProduct();
  await owner.post('/staff/tokens', { name: 'Laptop', role: 'owner' });
  await owner.post('/staff/invitations', { role: 'manager' });
  const { url: link } = await owner.post('/links', { path: '/api/me/data.json' });
  const file = await first.backUp();
  const lost = await receiptedSale(owner, mug);
  await expect(restore(file)).rejects.toThrow('A server is running');
  await first.stop();
  await expect(restore(file, { yes: false })).rejects.toThrow('holds this shop');

  const [receipts, saved] = [[lost.receipt], []];
  for (const _ of [1, 2]) {
    saved.push((await restore(file)).json.saved);
    expect(await sql`select from mcp_tokens union all select from invitations`).toHaveLength(0);
    const again = await start();
    const asBefore = { headers: { Authorization: `Bearer ${owner.token}` } };
    expect((await fetch(`${again.origin}/api/me`, asBefore)).status).toBe(401);
    expect((await fetch(again.origin + link)).status).toBe(401);
    const back = await again.as(people.owner);
    await finishReview(back);
    receipts.push((await receiptedSale(back, mug)).receipt);
    await again.stop();
  }
  expect(new Set(receipts).size).toBe(3);

  await restore(saved[0]);
  expect([...(await sql`select id from orders`)]).toEqual([{ id: lost.id }]);
}, 180_000);

test('a cut, altered or foreign file, or a wrong key, is refused before anything is touched', async () => {
  const { first, env, owner, restore, sql, takeKey } = await stoppableShop();
  const file = await first.backUp();
  await owner.addProduct();
  await first.stop();
  const [whole, folder] = [readFileSync(file), scratchFolder()];
  function written(bytes) {
    writeFileSync(join(folder, 'file'), bytes);
    return join(folder, 'file');
  }
  const altered = (at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const damaged = [
    ...[100, whole.length >> 1, whole.length - 1].map((length) => whole.subarray(0, length)),
    ...[whole.length >> 1, whole.length - 1].map(altered),
    Buffer.concat([whole, Buffer.from('\n')]),
  ];
  for (const bytes of damaged) await expect(restore(written(bytes))).rejects.toThrow('damaged or cut short');
  for (const text of ['', 'id,title\n']) await expect(restore(written(text))).rejects.toThrow('is not a backup');
  await expect(restore(folder)).rejects.toThrow('There is no file');
  await expect(restore(file, { key: written('AGE-SECRET-KEY-1ABC') })).rejects.toThrow('not a recovery key');
  await expect(restore(file, {}, { ...env, MASTER_KEY: 'x'.repeat(40) })).rejects.toThrow("not this backup's");
  expect(await sql`select from products`).toHaveLength(1);
  expect(backupsOf(env)).toHaveLength(1);

  const notepad = Buffer.from(`\ufeff${readFileSync(takeKey(), 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await restore(file, { key: written(notepad), check: true })).text).toContain('is whole');
}, 120_000);

test("a restore over another shop takes the backup's master key, and that shop can be brought back", async () => {
  const [ours, theirs] = [await stoppableShop(), await stoppableShop()];
  const file = await ours.first.backUp();
  await theirs.owner.addProduct();
  await theirs.first.backUp();
  await theirs.first.stop();
  const key = ours.takeKey();
  await expect(theirs.restore(file)).rejects.toThrow('does not open');
  await expect(theirs.restore(file, { key, yes: false })).rejects.toThrow('holds another shop');

  const masterKeyOf = ({ env }) => readFileSync(join(env.DATA_DIR, 'master.key'), 'utf8');
  const before = masterKeyOf(theirs);
  const { saved } = (await theirs.restore(file, { key })).json;
  expect([masterKeyOf(theirs), existsSync(saved)]).toEqual([masterKeyOf(ours), true]);
  await theirs.restore(saved, { key, save: false });
  expect(masterKeyOf(theirs)).toBe(before);
  expect(await theirs.sql`select from products`).toHaveLength(1);
}, 120_000);

test('a restore that breaks off half way leaves the database as it was', async () => {
  const { first, owner, db, url, sql } = await stoppableShop();
  const { folder } = await clientsFor({ db });
  const whole = Buffer.concat(await Array.fromAsync(dump(folder, url)));
  await owner.addProduct();
  await first.stop();
  const cut = ReadableStream.from([whole.subarray(0, -200)]);
  await expect(replaceWithDump(folder, url, cut, 'select 1')).rejects.toThrow('pg_restore failed');
  expect(await sql`select from products`).toHaveLength(1);
}, 60_000);
