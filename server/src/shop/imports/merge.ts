import { hash } from 'node:crypto';
import { tidied } from '@tillroll/shared';
import { priced } from '../catalog/files/amounts.ts';
import type { Detail, ImportedProduct, ImportedVariant } from '../catalog/files/product.ts';
import { isDigital, type StoredProduct, type WantedProduct } from '../catalog/import.ts';
import type { ExtraGroup } from '../catalog/product.ts';

/** Marks the extras that an import made, which the next one replaces. */
const choicePrefix = 'any.';

export const keyOf = ({ values }: Pick<ImportedVariant, 'values'>) => JSON.stringify(values);

/** A choice that makes no other variant is a required group of free extras. */
function extrasOf({ choices }: ImportedProduct, extras: ExtraGroup[]) {
  if (!choices) return extras;
  const made = choices.map(({ title, values }) => ({
    ...{ title, min: 1, max: 1 },
    choices: values.map((value) => ({
      id: choicePrefix + hash('sha256', JSON.stringify([title, value])).slice(0, 8),
      title: value,
      price: 0,
    })),
  }));
  return [...made, ...extras.filter((group) => !group.choices.some(({ id }) => id.startsWith(choicePrefix)))];
}

/** A file's column replaces that part of a translation. An empty category says nothing, as other rows share it. */
function withTranslations(
  product: Omit<WantedProduct, 'translations' | 'titles'>,
  item: ImportedProduct,
  stored?: StoredProduct,
): WantedProduct {
  const translations = { ...stored?.translations };
  const titles: WantedProduct['titles'] = {};
  const known = stored?.category === product.category ? stored.titles : {};
  for (const [language, { category, ...given }] of Object.entries(item.translations ?? {})) {
    translations[language] = { ...translations[language], ...given };
    if (category && product.category && category !== known[language]) titles[language] = category;
  }
  return { ...product, translations: tidied(translations, product), titles };
}

export function asNew(item: ImportedProduct): WantedProduct {
  const { choices: _, variants, ...product } = item;
  const counted = variants.map((it) => ({ ...it, recount: false }));
  return withTranslations({ ...product, version: null, extras: extrasOf(item, []), variants: counted }, item);
}

/** The shop's product with the file's word on it. It keeps the `kept` details, and its pictures unless the file has some. */
export function merged(item: ImportedProduct, stored: StoredProduct, kept: Detail[]): WantedProduct {
  const from = <Source>(detail: Detail, file: Source, shop: Source) => (kept.includes(detail) ? shop : file);
  const storedVariants = new Map(stored.variants.map((variant) => [keyOf(variant), variant]));

  function variantOf(variant: ImportedVariant) {
    const old = storedVariants.get(keyOf(variant));
    if (!old) return { ...variant, recount: !kept.includes('stock') };
    const recount = !kept.includes('stock');
    // Files hold no struck-out price that is not higher, so the lack of one says nothing about such a price.
    const samePrices = variant.price === old.price && variant.compareAt === priced(old.price, old.compareAt).compareAt;
    return {
      ...variant,
      ...(samePrices ? { compareAt: old.compareAt } : priced(variant.price, from('compareAt', variant, old).compareAt)),
      sku: from('sku', variant, old).sku,
      stock: recount ? variant.stock : old.stock,
      oversell: from('oversell', variant, old).oversell,
      picture: variant.picture ?? old.picture,
      recount,
    };
  }

  const wording = {
    handle: stored.handle,
    version: stored.version,
    title: item.title,
    description: from('description', item.description, stored.description),
    category: from('category', item.category, stored.category),
    pictures: item.pictures.length > 0 ? item.pictures : stored.pictures,
  };
  // No file can say what digital goods cost or deliver, so its variants would be physical ones in their place.
  if (isDigital(stored)) {
    const variants = stored.variants.map((variant) => ({ ...variant, recount: false }));
    return withTranslations({ ...stored, ...wording, variants }, item, stored);
  }

  const product = {
    ...wording,
    // A file can hide a product that it has no column to show again, as it does one with an unsure price.
    hidden: item.hidden || from('hidden', false, stored.hidden),
    options: item.options,
    extras: extrasOf(item, stored.extras),
    variants: item.variants.map(variantOf),
  };
  return withTranslations(product, item, stored);
}
