import { randomUUID } from 'node:crypto';
import { tidied } from '@tillroll/shared';
import { and, eq, notInArray } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { rowId } from '../fields.ts';
import { announce } from '../news.ts';
import { conceal, shopSubject } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import { holdCurrency } from '../settings/settings.ts';
import { indexTitles } from './category-titles.ts';
import { countPool } from './key-pools.ts';
import { queueDownloads } from './pictures.ts';
import { editableProduct } from './product.ts';
import { revisionOf } from './revision.ts';
import { lockProduct } from './sale.ts';
import { files, products, variants } from './tables.ts';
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
