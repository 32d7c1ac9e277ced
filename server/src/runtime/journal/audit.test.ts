import { expect, test } from 'vitest';
import { z } from 'zod';
import { audit, auditExport, defineFlow, exportSession, makeSeal, replay, sealKeys } from '../index.ts';
import { alice, createWorld } from '../testing.ts';
import { proofOf, rootFrom, rootOf } from './merkle.ts';

const { privateKey, publicKey } = sealKeys(Buffer.alloc(32, 1));
const other = sealKeys(Buffer.alloc(32, 2));

const tab = defineFlow({
  name: 'tab',
  input: { total: z.int() },
  commands: { add: { amount: z.int() }, close: {} },
  start: 'open',
  states: {
    open: { wait: { add: { set: { total: 'total + event.amount' } }, close: 'closed' } },
    closed: { end: 'closed' },
  },
});

/** Two tabs. The first is in both of two seals, and the second only in the earlier. */
async function sealedWorld() {
  const world = await createWorld({ flows: [tab] });
  const { db, sql, runtime, clock } = world;
  const open = (key, total = 0) => runtime.start({ flow: 'tab', key, input: { total } }, alice);
  const add = (key, amount) => runtime.command({ flow: 'tab', key, name: 'add', data: { amount } }, alice);
  const seal = (key = privateKey) => db.transaction((tx) => makeSeal(tx, key, clock.time));
  await open('one');
  await open('two');
  const first = await seal();
  await add('one', 5);
  const second = await seal();

  async function remove(key) {
    await sql`delete from journal where session = ${`tab:${key}`}`;
    await sql`delete from sessions where id = ${`tab:${key}`}`;
  }
  /** The real engine forges best: every hash and state of the new journal fits. */
  async function rewrite(key) {
    await remove(key);
    await open(key, 100);
    for (const amount of [1, 2]) await add(key, amount);
    expect((await replay(db)).failed).toBe(0);
  }
  const reasons = async (trusted = {}, session = undefined) =>
    (await audit(db, { publicKey, ...trusted }, session)).problems.map(({ reason }) => reason);
  return { ...world, open, add, seal, first, second, remove, rewrite, reasons };
}

test('each seal covers the heads that changed since the last, and an audit says how much is sealed', async () => {
  const { db, add, seal, first, second } = await sealedWorld();
  expect([first.sessions, second.sessions, (await seal()).sessions]).toEqual([2, 1, 0]);
  const { entries } = await replay(db);
  await add('two', 1);
  const found = await audit(db, { publicKey, digest: first.digest });
  expect(found).toMatchObject({ sessions: 2, sealed: entries, seal: second, failed: 0 });
  expect(found.entries).toBeGreaterThan(entries);
  expect(await audit(db, { publicKey }, 'tab:two')).toMatchObject({ sessions: 1, sealed: 1, seal: first, failed: 0 });
});

test('a step that commits after a seal was begun is in the next, and sealers take turns', async () => {
  const { sql, db, open, seal, remove } = await sealedWorld();
  await open('late');
  await sql`create table row_aside as select * from sessions where id = 'tab:late'`;
  await sql`create table entry_aside as select * from journal where session = 'tab:late'`;
  await remove('late');
  await sql.begin(async (late) => {
    await late`alter table row_aside drop column phase`;
    await late`insert into sessions select * from row_aside`;
    await late`insert into journal select * from entry_aside`;
    expect((await seal()).sessions).toBe(0);
  });
  const racing = await Promise.all([seal(), seal(), seal()]);
  expect(racing.map(({ number, sessions }) => `${number}: ${sessions}`).sort()).toEqual(['4: 1', '5: 0', '6: 0']);
  expect(await audit(db, { publicKey }, 'tab:late')).toMatchObject({ sealed: 1, failed: 0 });
});

const tampering = {
  'an edited entry': [
    ({ sql }) => sql`update journal set entry = replace(entry::text, '"amount":5', '"amount":4')::json`,
    'its content does not match its hash',
  ],
  'an edited session row': [
    ({ sql }) => sql`update sessions set state = replace(state::text, '"total":5', '"total":4')::json`,
    "the session's row is not what its journal gives",
  ],
  'a journal rewritten consistently': [({ rewrite }) => rewrite('one'), 'it is not the entry that was sealed'],
  'a rewritten journal whose sealed heads are deleted': [
    ({ sql, rewrite }) => rewrite('one').then(() => sql`delete from sealed_heads where session = 'tab:one'`),
    'its heads are not those that were signed',
  ],
  'a rewritten journal whose sealed heads are made to fit': [
    async ({ sql, rewrite }) => {
      await rewrite('one');
      await sql`update sealed_heads h set head = hash from journal j where (j.session, j.seq) = (h.session, h.seq)`;
    },
    'its heads are not those that were signed',
  ],
  'a cut tail': [({ remove, open }) => remove('one').then(() => open('one')), 'it was sealed, and is gone'],
  'a deleted session': [({ remove }) => remove('one'), 'it was sealed, and is gone'],
  'a deleted seal': [
    ({ sql }) => sql`with heads as (delete from sealed_heads where seal = 1) delete from seals where number = 1`,
    'the seal before it is missing or was replaced',
  ],
  'a last seal deleted without its heads': [
    ({ sql }) => sql`delete from seals where number = 2`,
    'its heads have no signed seal',
  ],
  'an edited seal': [
    ({ sql }) => sql`update seals set statement = jsonb_set(statement::jsonb, '{at}', '1') where number = 1`,
    'it was not signed with this key',
  ],
  'a seal that is no seal': [({ sql }) => sql`update seals set statement = '[]'`, 'it was not signed with this key'],
  'seals made again with another key': [
    ({ sql, seal }) => sql`truncate seals, sealed_heads`.then(() => seal(other.privateKey)),
    'it was not signed with this key',
  ],
};

test.for(Object.keys(tampering))('%s is caught, and neither a later seal nor an export hides it', async (kind) => {
  const [tamper, reason] = tampering[kind];
  const world = await sealedWorld();
  const { db, seal, reasons } = world;
  await tamper(world);
  expect(await reasons()).toContain(reason);
  const { digest } = await seal();
  expect(await reasons({ digest })).toContain(reason);
  expect(await reasons({}, 'tab:one')).toContain(reason);
  await expect(exportSession(db, publicKey, 'tab:one')).rejects.toMatchObject({ code: 'journal_altered' });
});

test('a cut chain of seals shows only against a kept digest, even once the shop has sealed again', async () => {
  const { sql, seal, second, rewrite, reasons } = await sealedWorld();
  await sql`truncate seals, sealed_heads`;
  await rewrite('one');
  expect(await reasons()).toEqual([]);
  await seal();
  expect((await seal()).number).toBe(second.number);
  expect(await reasons(second)).toEqual([expect.stringContaining(`no seal has the digest ${second.digest}`)]);
});

test('an export verifies with the public key alone, ends at its seal, and names no other session', async () => {
  const { db, add, first, second } = await sealedWorld();
  await add('two', 1);
  const file = await exportSession(db, publicKey, 'tab:two');
  expect(JSON.stringify(file)).not.toContain('tab:one');
  expect(auditExport(file, { publicKey, digest: first.digest })).toMatchObject({ entries: 1, seal: first, failed: 0 });
  for (const trusted of [other, { publicKey, digest: second.digest }])
    expect(auditExport(file, trusted)).toMatchObject({ sealed: 0, problems: [{ kind: 'seal' }] });
});

/** Every copy of a JSON value that has one value changed, or one member taken out or added. */
function* editsOf(value) {
  if (typeof value !== 'object' || value === null) return yield typeof value === 'number' ? value + 1 : `x${value}`;
  const rebuild = (members) => (Array.isArray(value) ? members.map(([, kept]) => kept) : Object.fromEntries(members));
  const members = Object.entries(value);
  yield rebuild([...members, ['added', {}]]);
  for (const [index, [name, member]] of members.entries()) {
    yield rebuild(members.toSpliced(index, 1));
    for (const edited of editsOf(member)) yield rebuild(members.with(index, [name, edited]));
  }
}

test('no value in an export can be changed, added or left out', async () => {
  const { db, open, add, seal } = await sealedWorld();
  await Promise.all(Array.from({ length: 300 }, (_, index) => open(`crowd-${index}`)));
  await add('one', 1);
  await seal();
  const file = await exportSession(db, publicKey, 'tab:one');
  expect([auditExport(file, { publicKey })?.failed, file.proof.length > 0]).toEqual([0, true]);
  expect([...editsOf(file)].filter((edited) => auditExport(edited, { publicKey })?.failed === 0)).toEqual([]);
});

test('in a tree of any size each head proves itself, and no other', () => {
  for (let size = 1; size <= 20; size++) {
    const heads = Array.from({ length: size }, (_, seq) => ({ session: `tab:${seq}`, seq, head: 'hash' }));
    for (const head of heads) {
      expect(rootFrom(head, proofOf(heads, head))).toBe(rootOf(heads));
      expect(rootFrom({ ...head, seq: 99 }, proofOf(heads, head))).not.toBe(rootOf(heads));
    }
  }
});
