import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { judge } from '../bench/chaos/judge/index.ts';
import { quick } from '../bench/chaos/plan.ts';
import { report } from '../bench/chaos/report.ts';
import { runChaos } from '../bench/chaos/run.ts';
import type { Stage } from '../bench/chaos/stage.ts';

const folder = mkdtempSync(join(tmpdir(), 'tillroll-chaos-'));
let stage: Stage;

// Long enough for a shop that never heals to be told what it left undone.
beforeAll(async () => {
  stage = await runChaos({ ...quick, seed: 1 }, folder);
}, 480_000);

afterAll(async () => {
  await stage?.[Symbol.asyncDispose]();
  rmSync(folder, { recursive: true, force: true });
});

/** The verdict on the books as they would be after a statement, which is then undone. */
function judgeDoctored(statement) {
  return stage.db.transaction(async (doctored) => {
    await doctored.execute('savepoint honest');
    await doctored.execute(statement);
    const verdict = await judge(stage, doctored);
    await doctored.execute('rollback to honest');
    return verdict;
  });
}

test('the shop keeps every promise through kills, database restarts and faults', async () => {
  const verdict = await judge(stage);
  expect(verdict.flatMap(({ violations }) => violations)).toEqual([]);
  expect(report(stage, verdict, 0)).toMatchObject({ failed: false, text: expect.stringMatching(/PASSED$/) });
});

test('the run used every method, and struck as often as planned', () => {
  const { placed, counts } = stage.diary;
  expect(placed).toHaveLength(quick.orders);
  expect(Object.keys(counts.Orders).sort()).toEqual(['cash', 'stars', 'stripe', 'telegram', 'transfer']);
  expect(counts.Machines).toEqual({
    'kill -9': quick.kills,
    'fast PostgreSQL restart': 1,
    'immediate PostgreSQL restart': 1,
  });
  expect(Object.entries(counts['Stripe faults']).filter(([, strikes]) => strikes === 0)).toEqual([]);
});

const aStripeCharge = `(select min(id) from charges where method = 'stripe')`;
const aRefund = `(select min(id) from refunds where status = 'succeeded')`;

test.each([
  [
    'a payment counted twice',
    'payments',
    `insert into charges (id, order_id, method, reference, amount, currency, test, surplus, created_at)
     select id || 'x', order_id, method, reference, amount, currency, test, surplus, created_at
     from charges where id = ${aStripeCharge}`,
  ],
  ['a payment on the wrong order', 'payments', `update charges set order_id = (select min(id) from orders)`],
  ['a refund that is a cent out', 'refunds', `update refunds set amount = amount + 1 where id = ${aRefund}`],
  ['a missing refund', 'refunds', `delete from refunds where id = ${aRefund}`],
  ['surplus that was kept', 'surplus', `update charges set surplus = 'double'`],
  ['stock left held', 'stock', 'update variants set held = 1'],
  ['a unit that was sold twice', 'stock', 'update variants set stock = stock + 1'],
  ['a sold key back in the pool', 'keys', 'update keys set order_id = null, shown = false'],
  ['a coupon over its limit', 'coupons', `update orders set coupon = 'TWO'`],
  ['a gap in the numbers', 'numbers', `delete from documents where number = 'R-000002'`],
  [
    'a receipt that is a cent out',
    'totals',
    `update documents set snapshot = snapshot || jsonb_build_object('total', (snapshot ->> 'total')::int + 1)
     where number = 'R-000001'`,
  ],
  ['a parked session', 'sessions', `update sessions set status = 'parked' where id like 'refund:%'`],
  ['a lost journal entry', 'replay', `delete from journal where session like 'order:%' and seq = 2`],
])('the judge notices %s', async (_, check, statement) => {
  const verdict = await judgeDoctored(statement);
  expect(verdict.filter(({ violations }) => violations.length > 0).map(({ name }) => name)).toContain(check);
  expect(report(stage, verdict, 0).failed).toBe(true);
});
