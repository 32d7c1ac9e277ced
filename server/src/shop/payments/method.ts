import { z } from 'zod';
import { personal } from '../../runtime/index.ts';

export const Method = z.enum(['stripe', 'telegram', 'stars', 'cash', 'transfer']);
export type Method = z.infer<typeof Method>;

export const ByHand = Method.extract(['cash', 'transfer']);

/** All that a provider is told about an order. It is fixed when the attempt opens, so every retry says the same. */
export const Sale = z.object({
  payment: z.string(),
  method: Method,
  title: z.string(),
  description: z.string(),
  amount: z.int(),
  currency: z.string(),
  language: z.string(),
  since: z.int(),
  expiresAt: z.int(),
});
export type Sale = z.infer<typeof Sale>;

export const Offer = z.object({ reference: z.string().nullable(), url: z.string().nullable() });

export const RefundStatus = z.enum(['pending', 'succeeded', 'failed']);

/** A provider's word on a refund. */
export const RefundOutcome = z.object({ status: RefundStatus, reference: z.string().nullable() });

/** All that a provider is told about a refund. `charge` is its own reference, `telegram` the payer's id unless erased. */
export const Refunding = z.object({
  refund: z.string(),
  method: Method,
  charge: z.string(),
  amount: z.int(),
  currency: z.string(),
  since: z.int(),
  telegram: personal(z.int()).nullable(),
});
