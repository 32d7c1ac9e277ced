import { z } from 'zod';
import type { LocalContext } from '../runtime/index.ts';

const customer = z.string();
const order = { customer, order: z.string() };

/** What an owner's flow can start on, and the fields that it starts with. Stored flows read these: only ever add. */
export const shopEvents = {
  'customer.joined': { customer },
  'customer.erased': { customer },
  'cart.changed': { customer, revision: z.int() },
  'order.placed': order,
  'order.paid': order,
  'order.completed': order,
  'order.cancelled': { ...order, ending: z.string() },
  'order.refunded': { ...order, amount: z.int() },
};
export type ShopEvent = keyof typeof shopEvents;

/** Starts the flows that listen, once for each `id`. With none, it does no work at all. */
export const emit = <Event extends ShopEvent>(
  context: LocalContext,
  event: Event,
  id: string,
  input: z.infer<z.ZodObject<(typeof shopEvents)[Event]>> & { customer: string },
) => context.emit(event, { key: `${event}:${id}`, input, subject: input.customer });
