/** A product's words in one language. What is left out stays as the shop wrote it. */
export interface Translation {
  title?: string;
  description?: string;
  /** From an option, a value or an extra to its translation. */
  names?: Record<string, string>;
}

export type Translations = Partial<Record<string, Translation>>;

interface Named {
  options: string[];
  extras?: { title: string; choices: { title: string }[] }[];
  variants: { values: string[] }[];
}

/** Every word of a product that `names` can translate. */
export const namesOf = ({ options, extras = [], variants }: Named) => [
  ...new Set([
    ...options.flatMap((option, at) => [option, ...variants.flatMap(({ values }) => values[at] ?? [])]),
    ...extras.flatMap(({ title, choices }) => [title, ...choices.map((choice) => choice.title)]),
  ]),
];

/** Without what is blank, and without the names that the product no longer has. */
export function tidied(translations: Translations, product: Named): Translations {
  const kept = Object.entries(translations).flatMap(([language, { title, description, names: all = {} } = {}]) => {
    const known = new Set(namesOf(product).map((name) => name.trim()));
    const names = Object.entries(all).filter(([original, name]) => known.has(original) && name.trim());
    const translation = {
      ...(title?.trim() && { title }),
      ...(description?.trim() && { description }),
      ...(names.length > 0 && { names: Object.fromEntries(names) }),
    };
    return Object.keys(translation).length > 0 ? [[language, translation]] : [];
  });
  return Object.fromEntries(kept);
}

/** Categories by the names that the shop gave them, and the titles that some have in the reader's language. */
export interface Categories {
  items: string[];
  titles: Record<string, string>;
}

export const titleOf = ({ titles }: Categories, name: string) => (Object.hasOwn(titles, name) && titles[name]) || name;
