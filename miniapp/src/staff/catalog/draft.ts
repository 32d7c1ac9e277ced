import { tidied } from '@tillroll/shared';
import { readCount, readMoney, readRate, showMoney, showRate } from '../typed.ts';
import type { Editor } from './queries.ts';

type Product = Editor['product'];
type Variant = Product['variants'][number];

export const kinds = ['physical', 'file', 'link', 'key'] as const;

let lastKey = 0;

function variantDraft({ id, values, digital, oversell, picture, ...variant }: Variant, currency: string) {
  const kind: (typeof kinds)[number] = digital?.type ?? 'physical';
  return {
    ...{ key: ++lastKey, id, kind, values, oversell, picture, stockWas: variant.stockWas },
    sku: variant.sku ?? '',
    price: showMoney(variant.price, currency),
    compareAt: showMoney(variant.compareAt, currency),
    stock: String(variant.stock ?? ''),
    stars: String(digital?.stars ?? ''),
    url: digital?.type === 'link' ? digital.url : '',
    file: digital?.type === 'file' ? digital.file : '',
    fileName: digital?.type === 'file' ? digital.fileName : '',
  };
}

/** A product as its form holds it, with numbers as they are typed. */
export const draftOf = (product: Product, currency: string) => ({
  ...product,
  category: product.category ?? '',
  taxRate: showRate(product.taxRate),
  variants: product.variants.map((variant) => variantDraft(variant, currency)),
  extras: product.extras.map(({ choices, ...group }) => ({
    ...{ ...group, key: ++lastKey },
    choices: choices.map((choice) => ({ ...choice, price: showMoney(choice.price, currency) })),
  })),
});

export type Draft = ReturnType<typeof draftOf>;
export type VariantDraft = Draft['variants'][number];
export type GroupDraft = Draft['extras'][number];

/** Takes the kind and the price of the variant before it, and nothing that is that one's own. */
export function newVariant(options: string[], before?: VariantDraft): VariantDraft {
  const empty = { sku: null, price: 0, compareAt: null, oversell: false, picture: null, digital: null };
  const { kind = 'physical', price = '', stars = '' } = before ?? {};
  return { ...variantDraft({ ...empty, values: options.map(() => '') }, 'XTR'), kind, price, stars };
}

export const newDraft = (): Draft => ({
  ...{ title: '', description: '', category: '', taxRate: '', hidden: false },
  ...{ options: [], pictures: [], extras: [], variants: [newVariant([])] },
});

export const newChoice = () => ({ id: Math.random().toString(36).slice(2, 10), title: '', price: '' });

export const newGroup = (): GroupDraft => ({ key: ++lastKey, title: '', min: 0, max: 1, choices: [newChoice()] });

function digitalOf({ kind: type, url, file, fileName, ...variant }: VariantDraft): Variant['digital'] {
  const stars = readCount(variant.stars) ?? 0;
  if (type === 'link') return { type, stars, url: url.trim() };
  if (type === 'file') return { type, stars, file, fileName };
  return type === 'key' ? { type, stars } : null;
}

/** What the server takes, from a draft that has no faults. */
export function productOf(draft: Draft, currency: string): Product {
  return {
    ...draft,
    description: draft.description.trim(),
    translations: tidied(draft.translations ?? {}, draft),
    category: draft.category.trim() || null,
    taxRate: readRate(draft.taxRate),
    extras: draft.extras.map(({ title, min, max, choices }) => ({
      ...{ title, min, max },
      choices: choices.map((choice) => ({ ...choice, price: readMoney(choice.price, currency) ?? 0 })),
    })),
    variants: draft.variants.map((variant) => {
      const { id, values, oversell, picture, stockWas } = variant;
      return {
        ...{ id, values, oversell, picture, stockWas, digital: digitalOf(variant) },
        sku: variant.sku.trim() || null,
        price: readMoney(variant.price, currency) || 0,
        compareAt: readMoney(variant.compareAt, currency) || null,
        stock: readCount(variant.stock),
      };
    }),
  };
}
