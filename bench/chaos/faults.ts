import { type Fault, faultLabels } from '../../sandbox/src/stripe/faults.ts';
import type { Client } from './client.ts';
import type { Dice } from './dice.ts';
import type { Stage } from './stage.ts';

// `Object.keys` forgets the keys' type.
const stripeFaults = (Object.keys(faultLabels) as Fault[]).filter((fault) => fault !== 'managedPayments');
const writeFaults: Fault[] = ['earlyEvents', 'lostResponse', 'errorBeforeWork', 'errorAfterWork', 'keyInUse'];
const longestBursts: Partial<Record<Fault, number>> = {
  ...{ duplicateEvents: 6, reorderedEvents: 6, missingEvents: 4 },
  ...{ outage: 12, rateLimit: 6, lostResponse: 2 },
};

/** Turns on every fault of the sandbox. Each is counted when it strikes, not when it is set. */
export function startFaults({ stripe, telegram, diary }: Stage, dice: Dice) {
  let on = true;
  // This one is a setting of the account, which the shop has to opt out of in every Session.
  stripe.faults.set('managedPayments');

  // The sandbox reads these switches at the moment that they could strike, so each reading is a roll of the dice.
  const switches = {
    repeatUpdates: () => dice.chance(0.1),
    payTwice: () => dice.chance(0.08),
    // A provider's invoice has no ledger that a lost update could be recovered from.
    losePaymentUpdates: () => telegram.state.ledger.at(-1)?.currency === 'XTR' && dice.chance(0.12),
  };
  for (const [name, roll] of Object.entries(switches)) {
    function get() {
      const strikes = on && roll();
      diary.count('Telegram faults', name, Number(strikes));
      return strikes;
    }
    Object.defineProperty(telegram.faults, name, { get });
  }

  function queue(fault: Fault) {
    if (stripe.faults.waiting().filter((other) => other === fault).length > 2) return;
    // Refunds are few among the writes, and the ones where a repeat costs money.
    const match = writeFaults.includes(fault) && dice.chance(0.5) ? 'POST /v1/refunds' : '';
    const burst = dice.between(1, longestBursts[fault] ?? 1);
    for (let shot = 0; shot < burst; shot++) stripe.faults.next(fault, { match });
    diary.count('Stripe faults', fault, burst);
  }

  return {
    /** Called as each order begins. */
    stir(index: number, { person }: Client) {
      for (const [turn, fault] of stripeFaults.entries()) if (index % 30 === turn * 2) queue(fault);
      if (index % 30 === 1) {
        stripe.sendForeignEvent(dice.pick(['otherApp', 'unknownType', 'otherMode'] as const));
        diary.count('Stripe faults', 'foreignEvents');
        telegram.faults.rateLimitNext += 3;
        diary.count('Telegram faults', 'rateLimit', 3);
      }
      if (index % 20 !== 2) return person.unblock();
      person.block();
      diary.count('Telegram faults', 'blockedBot');
    },
    stop() {
      on = false;
      for (const fault of stripe.faults.waiting()) diary.count('Stripe faults', fault, -1);
      diary.count('Stripe faults', 'managedPayments', Object.keys(stripe.state.checkouts).length);
      stripe.faults.clear();
      diary.count('Telegram faults', 'rateLimit', -telegram.faults.rateLimitNext);
      telegram.faults.rateLimitNext = 0;
    },
  };
}
