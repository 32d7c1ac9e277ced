import { type Account, find } from './account.ts';
import { closeDispute, openDispute } from './disputes.ts';
import { foreignEvents } from './foreign.ts';
import { ledgerOf } from './ledger.ts';
import { decline, pay, settleDelayed } from './payments.ts';
import { createRefund, failRefund, settleRefund } from './refunds.ts';
import { expireSession } from './sessions.ts';
import type { Webhooks } from './webhooks.ts';

export type Controls = ReturnType<typeof createControls>;

/**
 * What buyers, banks and the Dashboard do. Each acts at once and returns a copy of the object that it changed;
 * webhooks follow. One that the object's state does not allow throws.
 */
export function createControls(account: Account, webhooks: Webhooks, catchUp: () => void) {
  function act<Result>(work: () => Result) {
    catchUp();
    return structuredClone(work());
  }

  function onSession(idOrUrl: string, work: (id: string) => unknown) {
    const id = idOrUrl.match(/cs_\w+/)?.[0] ?? idOrUrl;
    return act(() => {
      work(id);
      return find(account, 'checkouts', id).session;
    });
  }

  return {
    pay: (session: string, options?: { delayed?: boolean }) => onSession(session, (id) => pay(account, id, options)),
    decline: (session: string) => onSession(session, (id) => decline(account, id)),
    settleDelayed: (session: string, succeeds: boolean) =>
      onSession(session, (id) => settleDelayed(account, id, succeeds)),
    expire: (session: string) => onSession(session, (id) => expireSession(account, id)),
    refundFromDashboard: (paymentIntent: string, amount?: number) =>
      act(() => createRefund(account, { payment_intent: paymentIntent, amount })),
    failRefund: (id: string) => act(() => failRefund(account, id)),
    settleRefund: (id: string) => act(() => settleRefund(account, id)),
    dispute: (paymentIntent: string, amount?: number) => act(() => openDispute(account, paymentIntent, amount)),
    closeDispute: (id: string, outcome: 'won' | 'lost') => act(() => closeDispute(account, id, outcome)),
    sendForeignEvent: (kind: keyof typeof foreignEvents = 'otherApp') => act(() => foreignEvents[kind](account)),
    /** Every event so far, oldest first, delivered or not. */
    events: () => act(() => Object.values(account.state.events)),
    /** Delivers an event again, whatever faults are on. */
    resend: (eventId: string) => webhooks.resend(find(account, 'events', eventId)),
    /** The raw body and `Stripe-Signature` header of a delivery made now. */
    signedEvent: (eventId: string) => webhooks.sign(find(account, 'events', eventId)),
    webhooksSettled() {
      catchUp();
      return webhooks.settled();
    },
    ledger: () => ledgerOf(account.state),
  };
}
