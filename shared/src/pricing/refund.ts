import { portion, spread, sum, whole } from './arithmetic.ts';
import type { Priced } from './priced.ts';
import { byRate, type Taxed, taxOf, totalOf, totalsOf } from './taxes.ts';

type Units = { index: number; quantity: number };

export type RefundRequest = { all: true } | { lines: readonly Units[]; delivery?: boolean } | { amount: number };
export type RefundRefusal = 'refund_too_large' | 'refund_empty';

/** Totals include tax. A line's `index` is its place in the priced order. */
export type PricedRefund = Pick<Priced, 'taxes' | 'tax' | 'total'> & {
  lines: (Units & { total: number; tax: number })[];
  delivery: { total: number; tax: number } | null;
};

type Part = Taxed & { index: number | 'delivery'; quantity: number };

/**
 * Prices a refund out of what the `earlier` ones (pending or done, not failed) have left. No part gives more net or
 * more tax than it still holds, so refunds in any order never pass the payment, and the last one clears it exactly.
 */
export function priceRefund(
  priced: Priced,
  earlier: readonly PricedRefund[],
  request: RefundRequest,
): PricedRefund | RefundRefusal {
  const parts = take(withoutOverdraft(remaining(priced, earlier)), request);
  if (!parts) return 'refund_too_large';
  if (totalOf(parts) === 0) return 'refund_empty';

  const delivery = parts.find((part) => part.index === 'delivery' && part.total > 0);
  return {
    lines: parts.flatMap(({ index, quantity, total, tax }) =>
      index !== 'delivery' && (quantity > 0 || total > 0) ? [{ index, quantity, total, tax }] : [],
    ),
    delivery: delivery ? { total: delivery.total, tax: delivery.tax } : null,
    ...totalsOf(parts),
  };
}

function remaining(priced: Priced, earlier: readonly PricedRefund[]): Part[] {
  const less = (paid: Taxed, refunded: { total: number; tax: number }[]) => ({
    taxRate: paid.taxRate,
    total: paid.total - totalOf(refunded),
    tax: paid.tax - taxOf(refunded),
  });
  const refundedLines = earlier.flatMap((refund) => refund.lines);
  const lines = priced.lines.map((line, index) => {
    const refunded = refundedLines.filter((each) => each.index === index);
    return { index, quantity: line.quantity - quantityOf(refunded), ...less(line, refunded) };
  });
  if (!priced.delivery) return lines;
  const refundedFees = earlier.flatMap((refund) => refund.delivery ?? []);
  return [...lines, { index: 'delivery', quantity: 0, ...less(priced.delivery, refundedFees) }];
}

/** Refunds that were priced without knowing of each other can overdraw a part. The other parts then cover it. */
function withoutOverdraft(left: Part[]) {
  if (left.every(({ total, tax }) => tax >= 0 && total >= tax)) return left;
  const floored = left.map((part) => {
    const tax = Math.max(0, part.tax);
    return { ...part, tax, total: tax + Math.max(0, part.total - part.tax) };
  });
  const covered = takeAmount(floored, Math.max(0, totalOf(left))) ?? floored;
  return covered.map((part, place) => ({ ...part, quantity: left[place]?.quantity ?? 0 }));
}

/** The pieces of `left` that a request asks for, or null if it asks for more than is there. */
function take(left: Part[], request: RefundRequest) {
  if ('amount' in request) return takeAmount(left, whole(request.amount, 'amount'));
  if ('lines' in request) return takeUnits(left, request.lines, request.delivery);
  return left;
}

function takeUnits(left: Part[], wanted: readonly Units[], withDelivery = false) {
  if (!wanted.every(({ index }) => left.some((part) => part.index === index))) return null;
  const parts: Part[] = [];
  for (const part of left) {
    if (part.index === 'delivery') {
      if (withDelivery) parts.push(part);
      continue;
    }
    const quantity = quantityOf(wanted.filter(({ index }) => index === part.index));
    if (quantity > part.quantity) return null;
    const total = portion(part.total, quantity, part.quantity);
    parts.push({ ...part, quantity, total, tax: portion(part.tax, total, part.total) });
  }
  return parts;
}

/** Splits by rate first, so that tax is rounded once per rate here too. */
function takeAmount(left: Part[], amount: number) {
  if (amount > totalOf(left)) return null;
  const groups = byRate(left).map(({ parts }) => parts);
  const amountOf = spread(amount, groups, totalOf);
  const splits = groups.map((parts) => {
    const tax = portion(taxOf(parts), amountOf(parts), totalOf(parts));
    return {
      net: spread(amountOf(parts) - tax, parts, (part) => part.total - part.tax),
      tax: spread(tax, parts, (part) => part.tax),
    };
  });
  return left.map((part) => {
    const net = sum(splits.map((split) => split.net(part)));
    const tax = sum(splits.map((split) => split.tax(part)));
    return { ...part, quantity: 0, total: net + tax, tax };
  });
}

function quantityOf(units: readonly Units[]) {
  return sum(units.map(({ quantity }) => whole(quantity, 'quantity')));
}
