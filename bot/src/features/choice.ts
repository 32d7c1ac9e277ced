import { alternatives, inStock } from '@tillroll/shared';
import type { Product } from '../chat/api.ts';

type Variant = Product['variants'][number];

/** What somebody has picked on a product's card. It lives in the card's buttons, and nowhere else. */
export interface Choice {
  product: Product;
  variant: Variant;
  extras: string[];
}

const extrasOf = (product: Product) => product.extras.flatMap(({ choices }) => choices);

/** One bit for each of the product's extras, since their ids would not fit in a button. */
export function packExtras({ product, extras }: Choice) {
  const bits = extrasOf(product).map(({ id }) => (extras.includes(id) ? '1' : '0'));
  const bytes = (bits.join('').match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  return Buffer.from(bytes).toString('base64url');
}

export function unpackExtras(product: Product, packed: string) {
  const bytes = Buffer.from(packed, 'base64url');
  return extrasOf(product)
    .filter((_, at) => (bytes[at >> 3] ?? 0) & (128 >> (at % 8)))
    .map(({ id }) => id);
}

/** For show only: the cart has the price that counts. */
export const extrasPrice = ({ product, extras }: Choice) =>
  extrasOf(product).reduce((sum, { id, price }) => sum + (extras.includes(id) ? price : 0), 0);

/** An option or a group of extras, with the choice that each of its entries leads to. */
export interface Picker {
  title: string;
  min: number;
  max: number;
  entries: { title: string; picked: boolean; leadsTo: Choice; price?: number; soldOut?: boolean }[];
}

function optionPicker(choice: Choice, title: string, option: number): Picker {
  const entries = [...alternatives(choice.product.variants, choice.variant, option)].map(([value, variant]) => ({
    title: value,
    picked: value === choice.variant.values[option],
    leadsTo: { ...choice, variant },
    soldOut: !inStock(variant),
  }));
  return { title, min: 1, max: 1, entries };
}

function extrasPicker(choice: Choice, { title, min, max, choices }: Product['extras'][number]): Picker {
  const inGroup = choices.map(({ id }) => id).filter((id) => choice.extras.includes(id));
  const entries = choices.map(({ id, title, price }) => {
    const picked = inGroup.includes(id);
    // In a full group a new pick takes the place of another.
    const dropped = picked ? id : inGroup.length >= max ? inGroup[0] : undefined;
    const extras = [...choice.extras.filter((other) => other !== dropped), ...(picked ? [] : [id])];
    return { title, price, picked, leadsTo: { ...choice, extras } };
  });
  return { title, min, max, entries };
}

export const pickersOf = (choice: Choice) => ({
  options: choice.product.options.map((title, option) => optionPicker(choice, title, option)),
  extras: choice.product.extras.map((group) => extrasPicker(choice, group)),
});

export const pickedIn = ({ entries }: Picker) => entries.filter(({ picked }) => picked).map(({ title }) => title);
