import { setTimeout as pause } from 'node:timers/promises';
import { and, gt, like } from 'drizzle-orm';
import { sweptTo } from '../../server/src/shop/payments/providers/facts.ts';
import { sweeps } from '../../server/src/shop/payments/tables.ts';
import { createBanks } from './banks.ts';
import { createDice } from './dice.ts';
import { unfinishedWork } from './judge/sessions.ts';
import { closeOrders, pressButtons } from './staff.ts';
import type { Stage } from './stage.ts';

/** Enough for an order to expire, for an approved invoice to be given up on, and for a sweep. */
const longestMs = 270_000;
const calmRounds = 3;

/** Lets the shop catch up, with no help but what staff can give through its API. The judge has the last word. */
export async function heal(stage: Stage) {
  const { plan, diary, db, servers, stripe, telegram } = stage;
  const dice = createDice(plan.seed, 'healing');
  const banks = createBanks(stage, dice);
  const began = Date.now();
  const stars = telegram.state.ledger.filter(({ currency }) => currency === 'XTR').length;
  const stripeSince = and(like(sweeps.provider, 'stripe%'), gt(sweeps.position, began));
  const hasSwept = async () =>
    (await db.$count(sweeps, stripeSince)) > 0 && ((await sweptTo(db, 'stars')) ?? 0) >= stars;

  // A server sweeps as it starts, which saves the wait for its next sweep.
  if (!plan.patient) servers[0]?.kill();
  await Promise.all(servers.map((server) => server.ready()));

  for (let calm = 0; calm < calmRounds && Date.now() - began < longestMs; await pause(500)) {
    banks({ stormy: false });
    telegram.retryWebhook();
    await pressButtons(stage, dice).catch(diary.mishapOf('Staff'));
    await closeOrders(stage).catch(diary.mishapOf('Staff'));
    await stripe.webhooksSettled();
    const isCalm = telegram.pendingUpdates() === 0 && (await hasSwept()) && (await unfinishedWork(db)).length === 0;
    calm = isCalm ? calm + 1 : 0;
  }
}
