import { eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { text } from '../fields.ts';
import { Language } from '../settings/settings.ts';
import { limits } from './files/product.ts';
import { categoryTitles, products } from './tables.ts';
import { learnWords } from './typos.ts';
import { termsOf } from './words.ts';

/** A category's name in other languages. */
export const Titles = z.partialRecord(Language, text(limits.name));
export type Titles = z.infer<typeof Titles>;

export async function readTitles(db: Db) {
  const rows = await db.select().from(categoryTitles);
  return new Map(rows.map(({ name, titles }) => [name, titles]));
}

/** Those of the categories that have a title in the language, each with that title. */
export async function titlesIn(db: Db, language: string, names: string[]) {
  const all = await readTitles(db);
  const titled = names.map((name) => [name, all.get(name)?.[language] ?? ''] as const);
  return Object.fromEntries(titled.filter(([, title]) => title));
}

/** Gives products' `search` its fourth part, the terms of their category's titles, where that is out of date. */
export async function indexTitles(db: Db, which: SQL) {
  await db.execute(sql`
    update products set search = array_to_string((string_to_array(search, '|'))[1:3] || titled.terms, '|')
    from category_titles titled
    where titled.name = category and split_part(search, '|', 4) <> titled.terms and ${which}`);
}

export async function saveTitles(db: Db, name: string, titles: Titles) {
  const set = { titles, terms: termsOf(Object.values(titles).join(' ')) };
  await db
    .insert(categoryTitles)
    .values({ name, ...set })
    .onConflictDoUpdate({ target: categoryTitles.name, set });
  await indexTitles(db, eq(products.category, name));
  await learnWords(db, [set.terms]);
}
