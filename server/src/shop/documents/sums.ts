import { monthStart, type PricedRefund, sum } from '@tillroll/shared';
import { getColumns, sql } from 'drizzle-orm';
import { getTableConfig, type PgTable } from 'drizzle-orm/pg-core';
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

type Sums = typeof salesSums | typeof taxSums | typeof productSums;

/** An upsert that adds a row's figures, which are all but its key, to those that the table has. */
function adderTo<Table extends Sums>(table: Table) {
  const key = getTableConfig(table).primaryKeys.flatMap(({ columns }) => columns);
  const figures = Object.entries(getColumns(table)).filter(
    ([, column]) => !key.some(({ name }) => name === column.name),
  );
  const set = Object.fromEntries(
    figures.map(([field, column]) => [field, sql`${column} + excluded.${sql.identifier(column.name)}`]),
  );
  return preparedWrite((db, row: Given<Table['$inferInsert']>) =>
    db.insert<PgTable>(table).values(row).onConflictDoUpdate({ target: key, set }),
  );
}

const [addToSales, addToTaxes, addToProducts] = [adderTo(salesSums), adderTo(taxSums), adderTo(productSums)];

/** Adds a document to the sums. Its series' counter is locked and every row is that series' own, so nothing waits. */
export function addToSums(db: Db, at: { series: string; day: string }, document: PrintedDocument, shares: Share[]) {
  const key = { ...at, currency: document.currency };
  const sign = document.kind === 'receipt' ? 1 : -1;
  return Promise.all([
    addToSales(db, { ...key, method: document.method, ...figuresOf(document, sign) }),
    ...document.taxes.map(({ rate, net, tax }) => addToTaxes(db, { ...key, rate, net: sign * net, tax: sign * tax })),
    ...shares.flatMap((share) => [
      addToProducts(db, { ...key, ...share, span: 'day' }),
      addToProducts(db, { ...key, ...share, span: 'month', day: monthStart(at.day) }),
    ]),
  ]);
}
