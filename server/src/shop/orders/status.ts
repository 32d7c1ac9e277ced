import { z } from 'zod';

/** Whether an order is paid is a separate matter: a cash order is confirmed, and even ready, before it is. */
export const Status = z.enum([
  'awaiting_payment',
  'processing',
  'confirmed',
  'preparing',
  'ready',
  'shipped',
  'done',
  'expired',
  'cancelled',
]);
export type Status = z.infer<typeof Status>;

export const withStaff: Status[] = ['confirmed', 'preparing', 'ready', 'shipped'];

/** Why an order ended without being fulfilled. */
export const Ending = z.enum(['expired', 'cancelled', 'payment_failed', 'refunded', 'unaccepted']);
