import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { parseAmount } from '@tillroll/shared';
import { refresh } from '../../api/cache.ts';
import { read } from '../../api/client.ts';
import { useIdempotency } from '../../api/idempotency.ts';
import { type RefundWhat, staffOrderApi } from './queries.ts';

export const scopes = ['all', 'lines', 'amount'] as const;

export interface RefundForm {
  scope: (typeof scopes)[number];
  /** Units to refund, for each of the order's lines. */
  units: number[];
  delivery: boolean;
  amount: string;
  reason: string;
  restock: boolean;
}

/** What the form asks to refund, once it names anything. */
export function whatOf(
  { scope, units, delivery, amount: typed }: RefundForm,
  currency: string,
): RefundWhat | undefined {
  if (scope === 'all') return { all: true };
  if (scope === 'amount') {
    const amount = parseAmount(typed, currency) || undefined;
    return amount ? { amount } : undefined;
  }
  const lines = units.flatMap((quantity, index) => (quantity > 0 ? { index, quantity } : []));
  return lines.length > 0 || delivery ? { lines, delivery } : undefined;
}

/** Kept under the order's key, so that a refund by somebody else changes it at once. */
export const useQuote = (id: string, what: RefundWhat | undefined) =>
  useQuery({
    queryKey: ['order', id, 'quote', what],
    queryFn: what ? () => read(staffOrderApi['refund-quote'].$post({ param: { id }, json: { what } })) : skipToken,
    gcTime: 0,
  });

export function useRefund(id: string) {
  const once = useIdempotency();
  return useMutation({
    meta: { inlineError: true },
    mutationFn: (json: { what: RefundWhat; reason: string | null; restock: boolean }) =>
      once((header) => read(staffOrderApi.refunds.$post({ param: { id }, header, json }))),
    onSettled: () => void refresh('order', id),
  });
}
