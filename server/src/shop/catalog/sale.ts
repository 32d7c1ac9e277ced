import { randomUUID } from 'node:crypto';
import { and, asc, eq, inArray, not } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { nothing, rowId } from '../fields.ts';
import { announce } from '../news.ts';
import { found } from '../refusal.ts';
import { products, variants } from './tables.ts';

export const isProduct = (id: number) => and(eq(products.id, id), not(products.removed));

/** Locks a product and then its variants in id order, as orders do, and returns them. */
export async function lockProduct(db: Db, id: number) {
  const [product] = await db.select().from(products).where(isProduct(id)).for('no key update');
  const stored = await db
    .select()
    .from(variants)
    .where(eq(variants.product, id))
    .orderBy(asc(variants.id))
    .for('no key update');
  return { ...found(product), variants: stored };
}

/** The switch leaves the counts alone. With no variant named, it is set for all of the product's. */
export const setSoldOut = localTool({
  name: 'catalog.setSoldOut',
  input: z.object({ id: rowId, variant: rowId.optional(), soldOut: z.boolean() }),
  output: nothing,
  async run({ id, variant, soldOut }, context) {
    const { db } = context;
    const all = (await lockProduct(db, id)).variants.filter(({ archived }) => !archived).map((row) => row.id);
    const ids = variant === undefined ? all : [found(all.find((other) => other === variant))];
    await db.update(variants).set({ soldOut }).where(inArray(variants.id, ids));
    announce(context, { topic: 'catalog' });
    return null;
  },
});

/** The rows stay for the orders that name them. The handle is freed, so a file that has it again adds a new product. */
export const removeProduct = localTool({
  name: 'catalog.remove',
  input: z.object({ id: rowId }),
  output: nothing,
  async run({ id }, context) {
    const { db } = context;
    await lockProduct(db, id);
    await db.update(products).set({ removed: true, hidden: true, handle: randomUUID() }).where(eq(products.id, id));
    await db.update(variants).set({ archived: true }).where(eq(variants.product, id));
    announce(context, { topic: 'catalog' });
    return null;
  },
});
