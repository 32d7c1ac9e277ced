import { z } from 'zod';
import { defineFlow, personal, reference } from '../../runtime/index.ts';

import { text } from '../fields.ts';
import { Method } from '../payments/method.ts';
import { Chase } from './chase.ts';
import { Placing } from './place.ts';
import { Ending, Status } from './status.ts';

const order = 'id';
const moveTo = (status: Status) => ({ set: { wanted: `"${status}"` }, to: 'moving' }) as const;
const endAs = (ending: z.infer<typeof Ending>) => ({ set: { ending: `"${ending}"` }, to: 'closing' }) as const;

/** What can happen at any stage of fulfilment. News of online attempts no longer matters by then. */
const whileFulfilling = {
  paid: 'booking',
  cancel: endAs('cancelled'),
  refunded: endAs('refunded'),
  unpaid: {},
  processing: {},
} as const;
const handOver = {
  ready: { when: 'fulfilment == "pickup"', ...moveTo('ready') },
  ship: { when: 'fulfilment == "delivery"', set: { wanted: '"shipped"', tracking: 'event.tracking' }, to: 'moving' },
  done: { when: 'paid', ...moveTo('done') },
} as const;
const fresh = {
  status: '"awaiting_payment"',
  paid: 'false',
  tracking: 'null',
  chase: { verdict: '"wait"', at: 'now + 180000' },
};
const uncollected = { when: '!paid', at: 'expiresAt', next: endAs('expired') };

export const orderFlow = defineFlow({
  name: 'order',
  input: Placing.shape,
  fields: {
    status: Status,
    wanted: Status,
    paid: z.boolean(),
    expiresAt: z.int(),
    waiting: z.boolean(),
    chase: Chase,
    ending: Ending,
    tracking: reference.nullable(),
  },
  facts: { paid: {} },
  hints: { processing: {}, unpaid: { reason: z.string() }, refunded: {} },
  commands: {
    pay: { method: Method },
    cancel: {},
    accept: {},
    ready: {},
    ship: { tracking: personal(text(200)).nullable() },
    done: {},
  },
  budget: { steps: null },
  start: 'placing',
  states: {
    placing: {
      call: {
        tool: 'order.place',
        as: 'starter',
        args: Object.fromEntries(Object.keys(Placing.shape).map((field) => [field, field])),
        save: 'expiresAt',
        undo: { tool: 'order.close', args: { order, ending: '"cancelled"' } },
      },
      next: [
        { when: 'expectedTotal == 0', set: fresh, to: 'booking' },
        { when: 'fulfilment == "counter"', set: fresh, to: 'ringing_up' },
        { set: fresh, to: 'billing' },
      ],
      refused: 'refused',
    },

    ringing_up: {
      call: { tool: 'charge.recordByHand', as: 'starter', args: { order, method: 'method' } },
      next: 'just_paid',
      refused: 'refused',
    },

    // Getting paid. Cash changes hands at the end, so a cash order goes straight to staff.
    billing: {
      call: { tool: 'order.bill', args: { order, method: 'method' }, save: 'expiresAt' },
      next: [{ when: 'method == "cash"', ...moveTo('confirmed') }, { to: 'awaiting_payment' }],
      refused: 'resuming',
    },
    awaiting_payment: {
      wait: {
        paid: 'booking',
        processing: moveTo('processing'),
        unpaid: [
          { when: 'event.reason == "expired"', ...endAs('expired') },
          { when: 'event.reason == "failed"', ...endAs('payment_failed') },
          {},
        ],
        pay: [
          { when: 'event.method == "transfer" && method == "transfer"' },
          { set: { method: 'event.method' }, to: 'billing' },
        ],
        cancel: endAs('cancelled'),
      },
      timer: { at: 'expiresAt', next: 'expiring' },
    },
    processing: { wait: { paid: 'booking', unpaid: endAs('payment_failed'), cancel: endAs('cancelled') } },

    // Stock is freed only once the provider confirms that nobody is paying, or has been silent for an hour.
    expiring: {
      call: { tool: 'order.stopPayment', args: { order }, save: 'waiting' },
      next: [{ when: 'waiting', to: 'last_chance' }, endAs('expired')],
    },
    last_chance: {
      wait: { paid: 'booking', processing: moveTo('processing'), unpaid: endAs('expired'), cancel: endAs('cancelled') },
      timer: { at: 'now + 3600000', next: endAs('expired') },
    },

    booking: {
      call: { tool: 'order.book', args: { order }, save: 'status', final: true },
      next: { set: { paid: 'true' }, to: 'receipting' },
    },
    receipting: { call: { tool: 'document.issueReceipt', args: { order } }, next: 'resuming' },

    // Fulfilment. Digital goods and counter sales skip it: booking hands them over.
    chasing: {
      call: { tool: 'order.chase', args: { order }, save: 'chase' },
      next: [
        { when: 'chase.verdict == "expired"', ...endAs('expired') },
        { when: 'chase.verdict == "unaccepted"', set: { ending: '"unaccepted"' }, to: 'giving_up' },
        { to: 'confirmed' },
      ],
    },
    confirmed: {
      wait: { ...whileFulfilling, ...handOver, accept: moveTo('preparing') },
      timer: { when: 'chase.at != null', at: 'chase.at', next: 'chasing' },
    },
    giving_up: { call: { tool: 'order.refundAll', args: { order } }, next: 'closing' },
    preparing: { wait: { ...whileFulfilling, ...handOver }, timer: uncollected },
    ready: { wait: { ...whileFulfilling, done: handOver.done }, timer: uncollected },
    shipped: { wait: { ...whileFulfilling, done: handOver.done } },

    moving: {
      call: { tool: 'order.move', args: { order, status: 'wanted', tracking: 'tracking' }, save: 'status' },
      next: 'resuming',
      refused: 'resuming',
    },
    resuming: {
      choose: [
        ...(['awaiting_payment', 'processing', 'confirmed', 'preparing', 'ready', 'shipped'] as const).map((to) => ({
          when: `status == "${to}"`,
          to,
        })),
        { to: 'done' },
      ],
    },

    // An order cannot close while the shop has its money. If that is news here, its fact is on the way.
    closing: {
      call: { tool: 'order.close', args: { order, ending: 'ending' } },
      next: [{ when: 'ending == "expired"', to: 'expired' }, { to: 'cancelled' }],
      refused: [{ when: 'paid', to: 'resuming' }, { to: 'just_paid' }],
    },
    just_paid: { wait: { paid: 'booking' } },

    done: { end: 'done' },
    expired: { end: 'expired' },
    cancelled: { end: 'cancelled' },
    refused: { end: 'refused', undo: true },
  },
});
