import type { Db } from '../../server/src/database/connect.ts';
import { chunkOf, saveChunk } from '../../server/src/shop/catalog/import.ts';

const looks = 'Linen Cotton Wool Ceramic Oak Copper Зелёный Льняной Vintage Small Classic'.split(' ');
const things = 'shirt mug teapot blanket lamp basket чайник плед 抹茶茶碗 notebook candle apron towel'.split(' ');
const syllables = 'ka lo mi ra ven tor su bel ni do ga pe zu fi ho wen che'.split(' ');

export const brandOf = (number: number) =>
  [...(number + 17 ** 3).toString(17)].map((digit) => syllables[Number.parseInt(digit, 17)]).join('');

export function productOf(number: number) {
  const variant = { sku: null, price: 1000, compareAt: null, stock: 5, oversell: false, picture: null, recount: true };
  return {
    handle: String(number),
    version: null,
    title: `${looks[number % looks.length]} ${things[number % things.length]} ${brandOf(number % 20_000)} ${number}`,
    ...{
      description: '',
      category: `Shelf ${number % 50}`,
      hidden: false,
      options: ['Size'],
      pictures: [],
      extras: [],
      translations: {
        de: { title: `Angebot ${brandOf(number)} ${number % 50 ? 'Becher' : 'Kanne'}`, names: { Medium: 'Mittel' } },
      },
      titles: {},
    },
    variants: [{ ...variant, values: [number % 2 ? 'Medium' : 'Large'] }],
  };
}

/** Adds products by the import's own bulk statements, so that they can be searched for. */
export async function fillProducts(db: Db, from: number, to: number) {
  for (let start = from; start < to; start += 2000) {
    const chunk = chunkOf(Array.from({ length: Math.min(2000, to - start) }, (_, at) => productOf(start + at)));
    await db.transaction((tx) => saveChunk(tx, chunk, 0));
  }
}
