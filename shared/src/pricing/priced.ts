import { z } from 'zod';

const whole = z.int().nonnegative();

/** Extend this where lines carry more, such as a title: parsing drops the fields that it does not know. */
export const PricedLine = z.object({
  unitPrice: whole,
  quantity: whole,
  /** Parts per million: 10.75% is 107500. */
  taxRate: whole,
  /** `unitPrice * quantity`. */
  subtotal: whole,
  discount: whole,
  tax: whole,
  /** What the customer pays for the line: after discount, with tax. */
  total: whole,
});
export type PricedLine = z.infer<typeof PricedLine>;

/** What `price` returns. Amounts are minor units of one currency. */
export const Priced = z.object({
  lines: z.array(PricedLine),
  subtotal: whole,
  discount: whole,
  /** `fee` is 0 when the order earned free delivery. */
  delivery: z.object({ fee: whole, taxRate: whole, tax: whole, total: whole }).nullable(),
  taxes: z.array(z.object({ rate: whole, net: whole, tax: whole })),
  tax: whole,
  total: whole,
  taxIncluded: z.boolean(),
});
export type Priced<Line = unknown> = Omit<z.infer<typeof Priced>, 'lines'> & { lines: (Line & PricedLine)[] };
