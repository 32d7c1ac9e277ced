import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { nothing, text } from '../fields.ts';
import { announce } from '../news.ts';
import { refusal } from '../refusal.ts';
import { readTitles, saveTitles, Titles } from './category-titles.ts';
import { limits } from './files/product.ts';
import { categoryOrder, categoryTitles, products } from './tables.ts';
import { learnWords } from './typos.ts';
import { termsOf } from './words.ts';

/** In the chosen order, then in that of their first products. It hops through the index, so size is no matter. */
export async function listCategories(db: Db) {
  const first = (after: ReturnType<typeof sql>) =>
    sql`select category, id from products where not hidden and ${after} order by category, id limit 1`;
  const rows = await db.execute<{ category: string }>(sql`
    with recursive firsts as (
      (${first(sql`category is not null`)})
      union all select next.* from firsts, lateral (${first(sql`category > firsts.category`)}) next
    ) select category from firsts left join category_order on name = category order by position, id`);
  return rows.map(({ category }) => category);
}

/** Every category with its number of products, hidden ones too. Counting reads one small index and no product. */
export async function countCategories(db: Db) {
  const rows = await db.execute<{ name: string; products: number; titles: Titles }>(sql`
    select category as name, products, coalesce(titles, '{}') as titles
    from (select category, count(*)::int as products from products where not removed and category is not null group by 1) counted
      left join category_order placed on placed.name = category left join category_titles titled on titled.name = category
    order by position, (select min(id) from products where not hidden and category = counted.category), category`);
  return [...rows];
}

const name = text(limits.name);

/** Renaming to a name that is taken joins the two categories. */
export const renameCategory = localTool({
  name: 'catalog.renameCategory',
  input: z.object({ from: name, to: name }),
  output: nothing,
  async run({ from, to }, context) {
    const { db } = context;
    const inCategory = eq(products.category, from);
    if ((await db.$count(products, inCategory)) === 0) throw refusal('not_found');
    const part = (number: 1 | 3) => sql`split_part(${products.search}, '|', ${number}::int)`;
    const search = sql`concat_ws('|', ${part(1)}, ${termsOf(to)}::text, ${part(3)})`;
    await db.update(products).set({ category: to, search }).where(inCategory);
    await learnWords(db, [termsOf(to)]);
    const [place] = await db.delete(categoryOrder).where(eq(categoryOrder.name, from)).returning();
    if (place) await db.insert(categoryOrder).values({ name: to, position: place.position }).onConflictDoNothing();
    const [titled] = await db.delete(categoryTitles).where(eq(categoryTitles.name, from)).returning();
    const titles = { ...titled?.titles, ...(await readTitles(db)).get(to) };
    if (Object.keys(titles).length > 0) await saveTitles(db, to, titles);
    announce(context, { topic: 'catalog' });
    return null;
  },
});

export const translateCategory = localTool({
  name: 'catalog.translateCategory',
  input: z.object({ name, titles: Titles }),
  output: nothing,
  async run({ name, titles }, context) {
    const { db } = context;
    if ((await db.$count(products, eq(products.category, name))) === 0) throw refusal('not_found');
    await saveTitles(db, name, titles);
    announce(context, { topic: 'catalog' });
    return null;
  },
});

export const orderCategories = localTool({
  name: 'catalog.orderCategories',
  input: z.object({ names: z.array(name).min(1).max(5000) }),
  output: nothing,
  async run({ names }, context) {
    const { db } = context;
    await db.execute(sql`lock table ${categoryOrder} in exclusive mode`);
    await db.delete(categoryOrder);
    await db.insert(categoryOrder).values([...new Set(names)].map((name, position) => ({ name, position })));
    announce(context, { topic: 'catalog' });
    return null;
  },
});
