import { portion, spread, sum, whole } from './arithmetic.ts';
import type { Priced } from './priced.ts';
import { byRate, totalsOf } from './taxes.ts';

const million = 1_000_000;

/** `unitPrice` is the variant with its paid extras. Tax rates are parts per million: 10.75% is 107500. */
type BasketLine = { unitPrice: number; quantity: number; taxRate: number };
/** `percent` counts to four decimal places. */
type Coupon = { percent: number } | { amount: number };
type Delivery = { fee: number; freeFrom: number | null; taxRate: number };

export type Basket<Line extends BasketLine = BasketLine> = {
  lines: readonly Line[];
  /** Whether prices, the fee and a coupon's amount already include tax. */
  taxIncluded: boolean;
  coupon?: Coupon;
  delivery?: Delivery;
};

/** The one place where a total is worked out. Throws a `RangeError` rather than give an inexact answer. */
export function price<Line extends BasketLine>({ lines, taxIncluded, coupon, delivery }: Basket<Line>): Priced<Line> {
  const listed = lines.map((line) => ({
    line,
    subtotal: whole(line.unitPrice, 'unitPrice') * whole(line.quantity, 'quantity'),
  }));
  const subtotal = whole(sum(listed.map((item) => item.subtotal)), 'subtotal');
  const discount = coupon ? Math.min(subtotal, worthOf(coupon, subtotal)) : 0;
  const discountOf = spread(discount, listed, (item) => item.subtotal);

  const goods = listed.map((item) => ({
    ...item,
    taxRate: item.line.taxRate,
    discount: discountOf(item),
    amount: item.subtotal - discountOf(item),
  }));
  const fee = delivery && { taxRate: delivery.taxRate, amount: feeFor(delivery, subtotal - discount) };
  const charges = fee ? [...goods, fee] : goods;
  const taxed = taxCharges(charges, taxIncluded);
  const totals = totalsOf(charges.map(taxed));
  whole(totals.total, 'total');

  return {
    lines: goods.map((item) => ({ ...item.line, subtotal: item.subtotal, discount: item.discount, ...taxed(item) })),
    subtotal,
    discount,
    delivery: fee ? { fee: fee.amount, ...taxed(fee) } : null,
    ...totals,
    taxIncluded,
  };
}

function worthOf(coupon: Coupon, subtotal: number) {
  if ('amount' in coupon) return whole(coupon.amount, 'coupon.amount');
  if (!(coupon.percent >= 0 && coupon.percent <= 100)) {
    throw new RangeError(`coupon.percent must be from 0 to 100, but is ${coupon.percent}`);
  }
  return portion(subtotal, Math.round(coupon.percent * (million / 100)), million);
}

function feeFor({ fee, freeFrom }: Delivery, goods: number) {
  return freeFrom !== null && goods >= freeFrom ? 0 : whole(fee, 'delivery.fee');
}

type Charge = { taxRate: number; amount: number };

/** Rounds tax once per rate, spreads it over that rate's charges, and returns a look-up of each one's result. */
function taxCharges(charges: readonly Charge[], taxIncluded: boolean) {
  const shares = byRate(charges).map(({ rate, parts }) => {
    const amount = sum(parts.map((part) => part.amount));
    const tax = portion(amount, whole(rate, 'taxRate'), taxIncluded ? million + rate : million);
    return spread(tax, parts, (part) => part.amount);
  });
  return (charge: Charge) => {
    const tax = sum(shares.map((shareOf) => shareOf(charge)));
    return { taxRate: charge.taxRate, tax, total: taxIncluded ? charge.amount : charge.amount + tax };
  };
}
