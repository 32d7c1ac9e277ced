import { z } from 'zod';

export const Kind = z.enum([
  'parked',
  'leftover',
  'uncertain',
  'unknown_payment',
  'paid_since',
  'surplus_since',
  'order_lost',
  'backup_failed',
  'refund_by_hand',
  'refund_failed',
  'refund_erased',
  'refund_excess',
  'dispute',
  'dispute_lost',
]);

export const ActionName = z.enum(['retry', 'cancel', 'refunded', 'giveBack', 'dismiss']);

/** What a button does before it settles its item: a command or a call, made as whoever pressed it, or nothing. */
export type Action = { session: string; command: string } | { tool: string; args: Record<string, unknown> } | null;

export type Actions = Partial<Record<z.infer<typeof ActionName>, Action>>;

export const Facts = z.object({
  /** Technical words, such as why a session is parked or a provider's id. Never personal data. */
  detail: z.string().optional(),
  amount: z.int().optional(),
  currency: z.string().optional(),
  dueBy: z.int().nullable().optional(),
});
