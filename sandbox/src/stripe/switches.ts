import { action, createSwitchboard, toggle } from '../switchboard.ts';
import type { Account } from './account.ts';
import type { Controls } from './controls.ts';
import { isChargedBack } from './disputes.ts';
import { type Fault, faultLabels } from './faults.ts';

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

/** Stripe's part of the page's fault panel. */
export function stripeSwitchboard(account: Account, controls: Controls, catchUp: () => void) {
  const { faults } = account;
  const find = finders(account);

  const onNewest = (id: string, label: string, noun: keyof typeof find, work: (id: string) => unknown) =>
    action(id, label, () => {
      catchUp();
      const target = find[noun]();
      if (!target) return `There is no ${noun} yet.`;
      work(target);
      return `${label}: done (${target}).`;
    });

  return createSwitchboard('Stripe', [
    ...standing.map((fault) =>
      toggle(
        fault,
        faultLabels[fault],
        () => faults.isOn(fault),
        (on) => faults.set(fault, on),
      ),
    ),
    ...oneShots.map((fault) =>
      action(fault, `Once: ${faultLabels[fault]}`, () => {
        faults.next(fault);
        return 'Queued for the next request.';
      }),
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
    action('foreignEvent', "Send another app's webhook", () => {
      controls.sendForeignEvent();
      return 'Another app has been paid.';
    }),
  ]);
}
