import { replay } from '@tillroll/server';
import type { Db } from '../../../server/src/database/connect.ts';
import type { Stage } from '../stage.ts';
import { readBooks } from './books.ts';
import { judgeNumbers, judgeTotals } from './documents.ts';
import { judgeCoupons, judgeKeys, judgeStock } from './goods.ts';
import { judgeDisputes, judgePayments, judgeRefunds, judgeSurplus } from './money.ts';
import { unfinishedWork } from './sessions.ts';
import { readTruth } from './truth.ts';

export type Verdict = Awaited<ReturnType<typeof judge>>;

/** Holds the shop's database against what really happened: for each promise, how much was checked and what broke it. */
export async function judge(stage: Stage, db: Db = stage.db) {
  const { diary, goods } = stage;
  const [books, truth, replayed] = [await readBooks(db), readTruth(stage), await replay(db)];
  const check = (name: string, promise: string, checked: number, violations: string[]) => ({
    name,
    promise,
    checked,
    violations,
  });
  const orders = books.orders.length;
  const surplus = books.charges.filter((charge) => charge.surplus !== null).length;
  const keys = books.keys.filter(({ shown }) => shown).length;
  const differences = replayed.differences.map(({ session, entry, reason }) => `${session}, entry ${entry}: ${reason}`);
  return [
    check(
      'payments',
      'Each payment is on exactly one order',
      truth.payments.length,
      judgePayments(books, truth, diary),
    ),
    check('refunds', 'No refund is doubled or missing', truth.refunds.length, judgeRefunds(books, truth, diary)),
    check('surplus', 'Late, double and wrong payments went back', surplus, judgeSurplus(books)),
    check('disputes', 'Each dispute reached its order', truth.disputes.length, judgeDisputes(books, truth)),
    check('stock', 'No stock is oversold or left held', orders, judgeStock(books, goods, diary)),
    check('keys', 'No key is oversold or left held', keys, judgeKeys(books, goods)),
    check('coupons', 'No coupon is over its limit', books.couponUses.length, judgeCoupons(books, goods)),
    check('numbers', 'Document numbers have no gap', books.documents.length, judgeNumbers(books)),
    check('totals', 'Receipts less credit notes are the money kept', orders, judgeTotals(books, truth)),
    check('sessions', 'Nothing is left running or parked', replayed.sessions, await unfinishedWork(db)),
    check('replay', 'Every session replays', replayed.sessions, differences),
    check('service', 'No server crashed and every buyer was served', stage.plan.orders, diary.mishaps),
  ];
}
