import type { Account } from './account.ts';
import type { Controls } from './controls.ts';
import { isChargedBack } from './disputes.ts';
import { type Fault, faultLabels } from './faults.ts';

export interface Switch {
  id: string;
  label: string;
  kind: 'toggle' | 'action';
  on?: boolean;
}

type Entry = Omit<Switch, 'on'> & { run: () => string };

const standing: Fault[] = [
  'duplicateEvents',
  'reorderedEvents',
  'earlyEvents',
  'missingEvents',
  'delayedPayments',
  'payRacesExpire',
  'wrongAmount',
  'pendingRefunds',
  'managedPayments',
  'outage',
];
const oneShots: Fault[] = ['lostResponse', 'errorBeforeWork', 'errorAfterWork', 'keyInUse', 'rateLimit'];

/** For each kind of object that an action needs, the id of the newest one. */
function finders(account: Account) {
  const { state } = account;
  const sessions = () => Object.values(state.checkouts).flatMap(({ session, foreign }) => (foreign ? [] : session));
  const payments = () =>
    sessions().flatMap(({ payment_intent }) => {
      const charge = state.charges[state.intents[payment_intent ?? '']?.latest_charge ?? ''];
      return charge?.paid && !charge.refunded && !isChargedBack(account, charge) ? charge.payment_intent : [];
    });
  const newest = (rows: { id: string; status: string | null }[], status: string) =>
    rows.findLast((row) => row.status === status)?.id;

  return {
    'open checkout': () => newest(sessions(), 'open'),
    'delayed payment': () =>
      sessions().findLast(({ payment_intent }) => state.intents[payment_intent ?? '']?.status === 'processing')?.id,
    'payment with money left': () => payments().at(-1),
    'pending refund': () => newest(Object.values(state.refunds), 'pending'),
    'refund that can fail': () => Object.values(state.refunds).findLast(({ status }) => status !== 'failed')?.id,
    'open dispute': () => newest(Object.values(state.disputes), 'needs_response'),
    event: () => Object.keys(state.events).at(-1),
  };
}

/** The faults and controls as a flat list, for the sandbox page's fault panel. */
export function createSwitches(account: Account, controls: Controls, catchUp: () => void) {
  const { faults } = account;
  const find = finders(account);

  const toggle = (fault: Fault): Entry => ({
    id: fault,
    label: faultLabels[fault],
    kind: 'toggle',
    run() {
      faults.set(fault, !faults.isOn(fault));
      return `${faultLabels[fault]}: ${faults.isOn(fault) ? 'on' : 'off'}.`;
    },
  });

  const action = (id: string, label: string, work: () => unknown, message: string): Entry => ({
    id,
    label,
    kind: 'action',
    run() {
      work();
      return message;
    },
  });

  const onNewest = (id: string, label: string, noun: keyof typeof find, work: (id: string) => unknown): Entry => ({
    id,
    label,
    kind: 'action',
    run() {
      const target = find[noun]();
      if (!target) return `There is no ${noun} yet.`;
      work(target);
      return `${label}: done (${target}).`;
    },
  });

  const entries = [
    ...standing.map(toggle),
    ...oneShots.map((fault) =>
      action(fault, `Once: ${faultLabels[fault]}`, () => faults.next(fault), 'Queued for the next request.'),
    ),
    onNewest('expire', 'Expire the checkout', 'open checkout', controls.expire),
    onNewest('settleDelayed', 'Settle the bank debit', 'delayed payment', (id) => controls.settleDelayed(id, true)),
    onNewest('failDelayed', 'Fail the bank debit', 'delayed payment', (id) => controls.settleDelayed(id, false)),
    onNewest('dashboardRefund', 'Refund from the Dashboard', 'payment with money left', controls.refundFromDashboard),
    onNewest('settleRefund', 'Settle the pending refund', 'pending refund', controls.settleRefund),
    onNewest('failRefund', 'Fail the last refund', 'refund that can fail', controls.failRefund),
    onNewest('dispute', 'Dispute the last payment', 'payment with money left', controls.dispute),
    onNewest('winDispute', 'Win the dispute', 'open dispute', (id) => controls.closeDispute(id, 'won')),
    onNewest('loseDispute', 'Lose the dispute', 'open dispute', (id) => controls.closeDispute(id, 'lost')),
    onNewest('resend', 'Resend the last webhook', 'event', controls.resend),
    action('foreignEvent', "Send another app's webhook", controls.sendForeignEvent, 'Another app has been paid.'),
  ];

  return {
    switches: (): Switch[] =>
      entries.map(({ id, label, kind }) => {
        const fault = standing.find((name) => name === id);
        return { id, label, kind, ...(fault && { on: faults.isOn(fault) }) };
      }),
    /** Toggles or runs one switch, and says what happened. */
    flip(id: string) {
      const entry = entries.find((candidate) => candidate.id === id);
      if (!entry) throw new Error(`The Stripe sandbox has no switch named "${id}".`);
      catchUp();
      return entry.run();
    },
  };
}
