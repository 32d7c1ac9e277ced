import type { Translation, Translations } from '@tillroll/shared';
import { z } from 'zod';
import { text } from '../fields.ts';
import { Language } from '../settings/settings.ts';
import { limits } from './files/product.ts';
import type { ExtraGroup } from './product.ts';

const name = text(limits.name);

const Words = z.object({ title: name, description: text(limits.description), names: z.record(name, name) }).partial();

export const EditedTranslations = z.partialRecord(Language, Words);

export const nameIn =
  ({ names = {} }: Translation = {}) =>
  (original: string) =>
    (Object.hasOwn(names, original) && names[original]) || original;

interface Worded {
  title: string;
  description: string;
  options: string[];
  extras: ExtraGroup[];
  variants: { values: string[] }[];
  translations: Translations;
}

/** A product as the reader of a language sees it. */
export function translated<Product extends Worded>(product: Product, language: string): Product {
  const translation = product.translations[language];
  if (!translation) return product;
  const word = nameIn(translation);
  const variants = product.variants.map((variant) => ({ ...variant, values: variant.values.map(word) }));
  // A variant is picked by its values, so translations that make two alike cannot be used.
  const distinct = new Set(variants.map(({ values }) => JSON.stringify(values))).size === variants.length;
  return {
    ...product,
    title: translation.title ?? product.title,
    description: translation.description ?? product.description,
    options: product.options.map(word),
    extras: product.extras.map((group) => ({
      ...group,
      title: word(group.title),
      choices: group.choices.map((choice) => ({ ...choice, title: word(choice.title) })),
    })),
    variants: distinct ? variants : product.variants,
  };
}

/** The words of a line of a cart or an order, with those in every language that the product has. */
export function lineWords({ title, translations }: { title: string; translations: Translations }, chosen: string[]) {
  const wordsIn = (translation?: Translation) => ({
    title: translation?.title ?? title,
    detail: chosen.map(nameIn(translation)).join(', ') || null,
  });
  const others = Object.entries(translations).map(
    ([language, translation]) => [language, wordsIn(translation)] as const,
  );
  return { ...wordsIn(), ...(others.length > 0 && { translations: Object.fromEntries(others) }) };
}
