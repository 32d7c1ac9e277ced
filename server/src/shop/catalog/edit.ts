import { createHmac, randomUUID } from 'node:crypto';
import { tidied } from '@tillroll/shared';
import { and, eq, inArray, isNull, not, notInArray, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { rowId, text } from '../fields.ts';
import { announce } from '../news.ts';
import { conceal, concealAll, shopSubject } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import { holdCurrency } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { indexTitles } from './category-titles.ts';
import { queueDownloads } from './pictures.ts';
import { editableProduct } from './product.ts';
import { revisionOf } from './revision.ts';
import { lockProduct } from './sale.ts';
import { files, keys, products, variants } from './tables.ts';
import { learnWords } from './typos.ts';
import { searchTextOf } from './words.ts';

export const EditedProduct = editableProduct(personal(z.url({ protocol: /^https?$/ }).max(2000)));
type EditedProduct = z.infer<typeof EditedProduct>;

function checkShape({ options, extras, variants }: EditedProduct) {
  const distinct = (names: string[]) => new Set(names).size === names.length;
  const sound = {
    variants_do_not_fit:
      variants.every(({ values }) => values.length === options.length) &&
      distinct(variants.map(({ values }) => JSON.stringify(values))),
    extras_do_not_fit:
      extras.every(({ min, max, choices }) => min <= max && min <= choices.length) &&
      distinct(extras.flatMap(({ choices }) => choices.map(({ id }) => id))),
    digital_mixed:
      variants.every(({ digital }) => !digital) || (variants.every(({ digital }) => digital) && extras.length === 0),
  };
  for (const code of ['variants_do_not_fit', 'extras_do_not_fit', 'digital_mixed'] as const)
    if (!sound[code]) throw refusal(code);
}

/** A pool's size is its stock: the keys that are free, and those that unpaid orders hold. */
const countPool = (db: Db, variant: number) =>
  db
    .update(variants)
    .set({
      oversell: false,
      stock: sql`${variants.held} + ${db.$count(keys, and(eq(keys.variant, variant), isNull(keys.order)))}`,
    })
    .where(eq(variants.id, variant));

type Count = number | null | undefined;

/** Applies the difference between what the editor saw and typed to the count of now. `undefined` changes nothing. */
function restocked(now: Count, seen: Count, typed: Count) {
  if (typed === seen) return undefined;
  return typeof now === 'number' && typeof seen === 'number' && typeof typed === 'number' ? now + typed - seen : typed;
}

async function saveVariant(
  context: LocalContext,
  product: number,
  position: number,
  edited: EditedProduct['variants'][number],
) {
  const { db } = context;
  const { id, digital: given, ...fields } = edited;
  if (given?.type === 'file' && (await db.$count(files, eq(files.hash, given.file))) === 0) throw refusal('not_found');
  const digital = given?.type === 'link' ? { ...given, url: await conceal(context, shopSubject, given.url) } : given;
  const row = { ...fields, product, position, digital, archived: false };
  const [saved] = await (id === undefined
    ? db.insert(variants).values(row).returning()
    : db
        .update(variants)
        .set(row)
        .where(and(eq(variants.id, id), eq(variants.product, product)))
        .returning());
  const variant = found(saved).id;
  if (digital?.type === 'key') await countPool(db, variant);
  return variant;
}

export const saveProduct = localTool({
  name: 'catalog.save',
  input: z.object({ id: rowId.optional(), product: EditedProduct, revision: z.string().max(64).optional() }),
  output: z.object({ id: z.int(), variants: z.array(z.int()) }),
  async run({ id: given, product, revision }, context) {
    const { db } = context;
    checkShape(product);
    const { variants: edited, ...fields } = product;
    if (!edited[0]?.digital) await holdCurrency(db);
    const before = given === undefined ? undefined : await lockProduct(db, given);
    if (before && revision !== undefined && revision !== revisionOf(before)) throw refusal('edited_meanwhile');
    const translations = tidied(product.translations ?? before?.translations ?? {}, product);
    const row = { ...fields, translations, search: searchTextOf({ ...product, translations }) };
    const [saved] = await (before
      ? db
          .update(products)
          .set({ ...row, saves: before.saves + 1 })
          .where(eq(products.id, before.id))
          .returning()
      : db
          .insert(products)
          .values({ ...row, handle: randomUUID() })
          .returning());
    const { id } = found(saved);
    await indexTitles(db, eq(products.id, id));
    await learnWords(db, [row.search]);
    const stored = new Map(before?.variants.map((variant) => [variant.id, variant]));
    // Orders under way hold a variant as what it was when they were placed.
    const kindChanged = edited.some(
      ({ id = 0, digital }) => stored.has(id) && stored.get(id)?.digital?.type !== digital?.type,
    );
    if (kindChanged) throw refusal('digital_mixed');
    const ids = [];
    for (const [position, { stockWas, ...variant }] of edited.entries()) {
      const stock = restocked(stored.get(variant.id ?? 0)?.stock, stockWas, variant.stock);
      ids.push(await saveVariant(context, id, position, { ...variant, stock }));
    }
    await db
      .update(variants)
      .set({ archived: true })
      .where(and(eq(variants.product, id), notInArray(variants.id, ids)));
    await queueDownloads(db, [...fields.pictures, ...edited.map(({ picture }) => picture)], context.now);
    announce(context, { topic: 'catalog' });
    return { id, variants: ids };
  },
});

/** The hashes that catch a key given twice are keyed, so that the database cannot be used to test guesses. */
export const addKeysTool = (keyFor: Shop['keyFor']) =>
  localTool({
    name: 'catalog.addKeys',
    input: z.object({ variant: rowId, keys: personal(z.array(text(500)).min(1).max(5000)) }),
    output: z.object({ added: z.int() }),
    async run({ variant, keys: given }, context) {
      const { db } = context;
      const [row] = await db.select().from(variants).where(eq(variants.id, variant)).for('no key update');
      if (row?.digital?.type !== 'key') throw refusal('not_found');
      const hashKey = keyFor('key pools');
      const fresh = new Map(given.map((key) => [createHmac('sha256', hashKey).update(key).digest('hex'), key]));
      const known = await db
        .select()
        .from(keys)
        .where(and(eq(keys.variant, variant), inArray(keys.hash, [...fresh.keys()])));
      for (const { hash } of known) fresh.delete(hash);
      const secrets = await concealAll(context, shopSubject, [...fresh.values()]);
      const rows = [...fresh.keys()].map((hash, index) => ({ variant, hash, secret: found(secrets[index]) }));
      if (rows.length > 0) await db.insert(keys).values(rows);
      await countPool(db, variant);
      announce(context, { topic: 'catalog' });
      return { added: rows.length };
    },
  });

/** Deletes every key that no order holds. */
export async function emptyPools(context: LocalContext) {
  const emptied = await context.db.delete(keys).where(isNull(keys.order)).returning({ variant: keys.variant });
  for (const variant of new Set(emptied.map(({ variant }) => variant))) await countPool(context.db, variant);
  announce(context, { topic: 'catalog' });
}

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
