import { z } from 'zod';
import { defineFlow } from '../../runtime/index.ts';
import { Offer, Sale } from './method.ts';

const payment = 'sale.payment';
const closed = { set: { reason: 'event.reason' }, to: 'closing' } as const;

/**
 * One attempt to pay online, from making it payable to knowing that it no longer is. The money itself is recorded
 * by `charge.record`, whenever it comes, which then tells this session.
 */
export const paymentFlow = defineFlow({
  name: 'payment',
  input: { sale: Sale },
  fields: { offer: Offer, withdrawn: z.boolean(), reason: z.string() },
  hints: { paid: {}, processing: {}, closed: { reason: z.string() }, stop: {} },
  start: 'starting',
  states: {
    starting: {
      call: {
        tool: 'payment.start',
        args: { payment },
        undo: { tool: 'payment.close', args: { payment, reason: '"stopped"' } },
      },
      next: 'offering',
      refused: 'unpaid',
    },
    offering: {
      call: { tool: 'payment.offer', args: 'sale', save: 'offer' },
      next: 'showing',
      refused: { set: { reason: 'refusal.code' }, to: 'closing' },
    },
    showing: {
      call: { tool: 'payment.show', args: { payment, offer: 'offer' } },
      next: 'open',
      refused: 'withdrawing',
    },
    open: {
      wait: { paid: 'paid', processing: 'notingDelay', closed, stop: 'withdrawing' },
      timer: { at: 'sale.expiresAt', next: 'withdrawing' },
    },

    // The customer can win this race, so the attempt is over only when the provider says so.
    withdrawing: {
      call: {
        tool: 'payment.withdraw',
        args: { payment, method: 'sale.method', reference: 'offer.reference' },
        save: 'withdrawn',
      },
      next: [{ when: 'withdrawn', set: { reason: '"stopped"' }, to: 'closing' }, { to: 'undecided' }],
    },
    undecided: {
      wait: { paid: 'paid', processing: 'notingDelay', closed },
      timer: { at: 'now + 20000', next: 'withdrawing' },
    },

    // A delayed method, such as a bank debit, takes days and cannot be stopped.
    notingDelay: { call: { tool: 'payment.noteDelay', args: { payment } }, next: 'clearing' },
    clearing: { wait: { paid: 'paid', closed } },

    closing: { call: { tool: 'payment.close', args: { payment, reason: 'reason' } }, next: 'unpaid' },
    paid: { end: 'paid' },
    unpaid: { end: 'unpaid' },
  },
});

export const paymentSession = (id: string) => ({ flow: paymentFlow.name, key: id });
