import { and, eq, isNull, not, type SQLWrapper, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { announce } from '../news.ts';
import { products, variants } from './tables.ts';

export const hasPrices = async (db: Db) =>
  (
    await db
      .select()
      .from(variants)
      .where(and(isNull(variants.digital), not(variants.archived)))
      .limit(1)
  ).length > 0;

/** Multiplies every price, for a currency with another number of decimals. */
export async function rescalePrices(context: LocalContext, factor: number) {
  const { db } = context;
  const rescaled = (column: SQLWrapper) => sql`round(${column} * ${factor}::numeric)`;
  await db.update(variants).set({ price: rescaled(variants.price), compareAt: rescaled(variants.compareAt) });
  for (const { id, extras } of await db.select().from(products).where(sql`${products.extras} <> '[]'`)) {
    const scaled = extras.map((group) => ({
      ...group,
      choices: group.choices.map((choice) => ({ ...choice, price: Math.round(choice.price * factor) })),
    }));
    await db.update(products).set({ extras: scaled }).where(eq(products.id, id));
  }
  announce(context, { topic: 'catalog' });
}
