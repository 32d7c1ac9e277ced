import { z } from 'zod';
import { amount, slug, text } from '../fields.ts';
import { Currency } from '../settings/settings.ts';

/** Minor units by currency. A currency that is not listed has the amount 0, so a new one is never a way round. */
const Amounts = z
  .record(z.string(), amount)
  .refine(
    (amounts) => Object.keys(amounts).every((code) => code === 'XTR' || Currency.safeParse(code).success),
    'must be amounts by currency code, such as USD: 2000',
  );
export type Amounts = z.infer<typeof Amounts>;

const Refunder = z.enum(['staff', 'manager']);
export const refunders = Refunder.options;

export const Topic = z.enum(['products', 'coupons', 'broadcasts', 'cancellations', 'settings']);

const toolNames = z.array(z.string().max(100)).max(50);

const OwnRule = z.strictObject({
  id: slug,
  tools: toolNames.min(1).optional(),
  when: text(1000).default('true'),
  effect: z.enum(['deny', 'approve']),
});

const Refunds = z.strictObject({
  /** Who may refund, besides owners. */
  roles: z.array(Refunder).max(2).default(['manager']),
  /** The most that all of an order's refunds may come to when this role adds one. */
  limits: z.strictObject({ staff: Amounts.optional(), manager: Amounts.optional() }).default({}),
  approveAbove: Amounts.nullable().default(null),
});

/** The part of the policy that is the owner's. Left empty, it changes nothing. */
export const PolicyDocument = z.strictObject({
  refunds: Refunds.default(() => Refunds.parse({})),
  secondPerson: z.array(Topic).max(Topic.options.length).default([]),
  rules: z.array(OwnRule).max(50).default([]),
  /** Tools that take a language model's values with no confirmation. */
  trustModel: toolNames.default([]),
});
export type PolicyDocument = z.infer<typeof PolicyDocument>;
