import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPolicyFile } from '@tillroll/server';
import { expect, test } from 'vitest';
import { operator } from '../../server/src/shop/access.ts';
import { essentials } from '../../server/src/shop/policy/rules.ts';
import { restoreTools } from '../../server/src/shop/restores/tools.ts';
import { sealDaily } from '../../server/src/shop/seals/seals.ts';
import { refusedWith } from '../people/support.ts';
import { scratchFolder, tillroll } from '../support/process.ts';
import { governedShop } from './support.ts';

const staffUpTo = (USD) => ({ refunds: { roles: ['staff'], limits: { staff: { USD } } } });

test("a limit covers all of an order's refunds, however they are split or raced, and the buttons follow it", async () => {
  const { bought, staff, manager, refundAs, ledger, sql } = await governedShop(staffUpTo(500));
  const { id } = await bought();
  const may = async (client) => (await client.get(`/staff/orders/${id}/ledger`)).mayRefund;
  expect([await may(staff), await may(manager)]).toEqual(['part', 'nothing']);
  await expect(refundAs(manager, id, 1)).rejects.toMatchObject({ status: 403, rule: 'no-refunds-by-manager' });
  const raced = await Promise.all([1, 2, 3, 4].map(() => refusedWith(refundAs(staff, id, 250))));
  expect(raced.filter(Boolean)).toEqual(['denied', 'denied']);
  expect([(await ledger(id)).refundable, await may(staff)]).toEqual([500, 'nothing']);
  expect(
    await sql`select from journal where entry->'calls'->0->'decision'->>'rule' = 'refund-limit-of-staff'`,
  ).toHaveLength(2);
  expect(await refusedWith(staff.post(`/orders/${id}/steps`, { step: 'cancel' }))).toBe('refund_first');
  expect(await staff.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed', refunded: 500 });
});

test('"I gave it back" obeys the limits, and is not offered beyond them', async () => {
  const policy = { refunds: { limits: { manager: { EUR: 5000 } } } };
  const { alice, mug, owner, manager, attention } = await governedShop(policy, { settings: { cash: true } });
  const { id } = await alice.order(mug, { method: 'cash' });
  await owner.post(`/orders/${id}/steps`, { step: 'cancel' });
  await owner.post(`/staff/orders/${id}/charges`, { method: 'cash', surplus: true });
  const [item] = await attention();
  expect(item.actions).toEqual(['refunded']);
  expect((await manager.get('/staff/attention')).items[0].actions).toEqual([]);
  expect(await refusedWith(manager.post(`/staff/attention/${item.id}/refunded`))).toBe('denied');
});

test('a rule that denies everything stops neither the daily seal nor a restore nor a warning about backups', async () => {
  const { shop, skip, sql } = await governedShop({ rules: [{ id: 'nothing', effect: 'deny' }] });
  await skip(24 * 3600_000);
  await sealDaily(shop);
  expect(await sql`select number from seals`).toEqual([{ number: 1 }]);
  const gate = await shop.runtime.gate();
  for (const tool of ['backups.report', ...restoreTools.map(({ name }) => name)])
    expect(gate.decide({ ...operator, tool, args: {} }, {}).effect, tool).toBe('allow');
  expect(essentials.filter((tool) => !shop.runtime.contracts().has(tool))).toEqual([]);
});

test('a rule that denies everything stops no flow, and leaves the owner able to undo it', async () => {
  const { alice, mug, stripe, owner, setPolicy, as, sql } = await governedShop({});
  const { id, paymentUrl } = await alice.order(mug);
  await setPolicy({ rules: [{ id: 'nothing', effect: 'deny' }] });
  stripe.pay(paymentUrl);
  await alice.waitFor(id, { paid: true });
  expect((await owner.get(`/orders/${id}`)).actions).toEqual([]);
  for (const step of ['accept', 'ship'])
    expect(await refusedWith(owner.post(`/orders/${id}/steps`, { step }))).toBe('denied');
  expect(await sql`select state->'data'->>'rule' as rule from sessions where id like 'denial:%'`).toEqual([
    { rule: 'nothing' },
  ]);
  const { policy } = await (await as(owner.person)).get('/staff/policy?version=0');
  expect(await refusedWith(owner.put('/staff/policy', { policy, after: 1 }))).toBe('policy_changed');
  await owner.put('/staff/policy', { policy, after: 2 });
  expect(await owner.post(`/orders/${id}/steps`, { step: 'accept' })).toMatchObject({ status: 'preparing' });
});

test('the example in the manual is a sound policy, whatever its encoding and line endings', async () => {
  const { shop } = await governedShop({});
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/governance.md', 'utf8'));
  const read = (bytes) => readPolicyFile(shop.runtime, 'policy.yaml', bytes);
  const policy = read(Buffer.from(example));
  expect(policy.refunds.limits).toEqual({ staff: { USD: 2000, XTR: 500 } });
  expect(read(Buffer.from(`\uFEFF${example.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(policy);
  expect(read(Buffer.from(JSON.stringify(policy, null, '\t')))).toEqual(policy);
  expect(() => read(Buffer.from('{\n"refunds": {\n"role": []}}'))).toThrow(/line 3: refunds.role/);
  expect(() => read(Buffer.from(''))).toThrow(/line 1/);
});

test.each([
  [{ rules: [{ id: 'a', tools: ['policy.save'], effect: 'deny' }] }, /locked out/],
  [{ rules: [{ id: 'shipped-flows', effect: 'deny' }] }, /id is taken/],
  [{ rules: [{ id: 'a', when: 'args.order == "x"', effect: 'deny' }] }, /only a rule with "tools"/],
  [{ trustModel: ['refund.request'] }, /always needs a confirmation/],
])('%j is not saved', async (policy, words) => {
  const { setPolicy, owner } = await governedShop({});
  await expect(setPolicy(policy)).rejects.toThrow(words);
  expect((await owner.get('/staff/policy')).version).toBe(1);
});

test('the command names faults by rule and line, tries a file on past calls, and sets it for a running shop', async () => {
  const { env, bought, manager, refundAs } = await governedShop({});
  const { id } = await bought();
  for (const amount of [100, 300]) await refundAs(manager, id, amount);
  const file = join(scratchFolder(), 'policy.yaml');
  const write = (when) =>
    writeFileSync(file, `rules:\n  - id: big\n    tools: [refund.request]\n    when: ${when}\n    effect: deny\n`);
  write('context.amont > 200');
  expect(await tillroll(env, 'policy', 'set', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/line 4: rule "big".*amont/),
  });
  write('context.amount > 200');
  const { json } = await tillroll(env, 'policy', 'try', file, '--json');
  expect(json.changes).toMatchObject([{ context: { amount: 300 }, was: { effect: 'allow' }, would: { rule: 'big' } }]);
  await tillroll(env, 'policy', 'set', file);
  expect(await refusedWith(refundAs(manager, id, 300))).toBe('denied');
  expect((await tillroll(env, 'policy', 'restore', '1', '--json')).json).toEqual({ version: 3 });
  expect(await refundAs(manager, id, 300)).toMatchObject({ amount: 300 });
}, 180_000);
