import { monthStart, type PricedRefund, sum } from '@tillroll/shared';
import { type Column, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { type Given, preparedWrite } from '../../database/prepared.ts';
import type { PrintedDocument } from '../../gateways/pdf/index.ts';
import type { Order } from '../orders/order.ts';
import { deliveryProduct, productSums, salesSums, taxSums } from './tables.ts';

/** What a document does to one product's sums. Amounts are after discount, with tax. */
export type Share = Pick<typeof productSums.$inferSelect, 'product' | 'sold' | 'sales' | 'returned' | 'refunds'>;

type Parts = Pick<PricedRefund, 'delivery'> & { lines: { product: number; quantity: number; total: number }[] };

function byProduct({ lines, delivery }: Parts) {
  const parts = delivery ? [...lines, { product: deliveryProduct, quantity: 0, total: delivery.total }] : lines;
  return [...Map.groupBy(parts, ({ product }) => product)].map(([product, own]) => ({
    product,
    units: sum(own.map(({ quantity }) => quantity)),
    amount: sum(own.map(({ total }) => total)),
  }));
}

export const sharesOfSale = ({ priced }: Order): Share[] =>
  byProduct(priced).map(({ product, units, amount }) => ({
    product,
    sold: units,
    sales: amount,
    returned: 0,
    refunds: 0,
  }));

/** `sign` is -1 for a refund that failed after its credit note. */
export function sharesOfRefund({ priced }: Order, refund: PricedRefund, sign: 1 | -1): Share[] {
  const lines = priced.lines.flatMap(({ product }, place) =>
    refund.lines.filter(({ index }) => index === place).map((line) => ({ ...line, product })),
  );
  return byProduct({ ...refund, lines }).map(({ product, units, amount }) => ({
    ...{ product, sold: 0, sales: 0 },
    returned: sign * units,
    refunds: sign * amount,
  }));
}

function figuresOf(document: PrintedDocument, sign: number) {
  const { corrects, subtotal, discount, delivery, taxIncluded, taxes, total } = document;
  const tax = sign * sum(taxes.map((row) => row.tax));
  if (corrects !== null)
    return {
      documents: 1,
      orders: 0,
      gross: 0,
      discounts: 0,
      delivery: 0,
      taxAdded: 0,
      sales: 0,
      refunds: -sign * total,
      tax,
    };
  return {
    ...{ documents: 1, orders: 1, gross: subtotal, discounts: discount, delivery: delivery ?? 0 },
    ...{ taxAdded: taxIncluded ? 0 : tax, sales: total, refunds: 0, tax },
  };
}

/** For an upsert that adds the new row's figures to the old one's. */
const adding = <Name extends string>(table: Record<NoInfer<Name>, Column>, names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, sql`${table[name]} + excluded.${sql.identifier(table[name].name)}`]));

const addToSales = preparedWrite((db, row: Given<typeof salesSums.$inferInsert>) =>
  db
    .insert(salesSums)
    .values(row)
    .onConflictDoUpdate({
      target: [salesSums.day, salesSums.series, salesSums.currency, salesSums.method],
      set: adding(salesSums, [
        'documents',
        'orders',
        'gross',
        'discounts',
        'delivery',
        'taxAdded',
        'sales',
        'refunds',
        'tax',
      ]),
    }),
);

/** Adds a document to the sums. Its series' counter is locked and every row is that series' own, so nothing waits. */
export function addToSums(db: Db, at: { series: string; day: string }, document: PrintedDocument, shares: Share[]) {
  const key = { ...at, currency: document.currency };
  const sign = document.kind === 'receipt' ? 1 : -1;
  const taxes = document.taxes.map(({ rate, net, tax }) => ({ ...key, rate, net: sign * net, tax: sign * tax }));
  const products = shares.flatMap((share) => [
    { ...key, ...share, span: 'day' as const },
    { ...key, ...share, span: 'month' as const, day: monthStart(at.day) },
  ]);
  return Promise.all([
    addToSales(db, { ...key, method: document.method, ...figuresOf(document, sign) }),
    taxes.length > 0 &&
      db
        .insert(taxSums)
        .values(taxes)
        .onConflictDoUpdate({
          target: [taxSums.day, taxSums.series, taxSums.currency, taxSums.rate],
          set: adding(taxSums, ['net', 'tax']),
        }),
    db
      .insert(productSums)
      .values(products)
      .onConflictDoUpdate({
        target: [productSums.span, productSums.day, productSums.series, productSums.currency, productSums.product],
        set: adding(productSums, ['sold', 'sales', 'returned', 'refunds']),
      }),
  ]);
}
