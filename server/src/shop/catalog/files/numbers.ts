import { decimalsOf, latinDigits } from '@tillroll/shared';
import { ValueError } from './errors.ts';
import { limits } from './product.ts';

export type DecimalMark = '.' | ',';

const currencySign = /[A-Z]{0,2}(?!¢)\p{Sc}|[A-Z]{3}/u;
const currencyWord = /(?:руб|р|грн|лв|сум|zł|kr|Kč|Ft|lei|Rs|Rp|Fr|円|元)\.?/u;
const currency = `(?:${currencySign.source}|${currencyWord.source})`;
const currencyAtEitherEnd = new RegExp(String.raw`^(-?)${currency}\s*|\s*${currency}$`, 'gu');

/** Digits may be grouped in threes, or in the Indian way. */
const numberWith = (mark: string, group: string) =>
  new RegExp(String.raw`^(-?)(\d*|[1-9]\d{0,2}(?:[${group}\s'’]\d{2,3})*[${group}\s'’]\d{3})(?:[${mark}](\d+))?$`);
const patterns = { '.': numberWith('.', ','), ',': numberWith(',', '.') };

/** Without its currency, with ASCII digits, and with an accountant's `(2)` or `2-` as `-2`. */
function bareNumber(text: string) {
  return latinDigits(text)
    .normalize('NFKC')
    .replace(/^\((.+)\)$|^(.+)-$|^−/, '-$1$2')
    .replace(/^\+/, '')
    .replace(currencyAtEitherEnd, '$1');
}

/** What a text means under each decimal mark: null where it is no number. */
function readingsOf(text: string) {
  const bare = text.length > 40 ? '' : bareNumber(text);
  const read = (mark: DecimalMark) => {
    const [, minus, whole = '', fraction = ''] = patterns[mark].exec(bare) ?? [];
    return whole || fraction ? { negative: minus === '-', whole: whole.replace(/\D/g, ''), fraction } : null;
  };
  return { '.': read('.'), ',': read(',') };
}

/** The decimal mark that a column's clear values agree on, if there is one. */
export function decimalMarkOf(column: string[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const text of new Set(column)) {
    const { '.': point, ',': comma } = readingsOf(text);
    if (!point !== !comma) marks.add(point ? '.' : ',');
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The number times 10 to the power of `decimals`, made by moving digits; null if it has more decimals. */
function readScaled(text: string, decimals: number, mark: DecimalMark | undefined): number | null {
  // Scientific notation is safe only when it spells out every digit that counts.
  const [, first, rest = '', power] = /^(\d)[.,](\d{1,20})E\+?(\d\d?)$/i.exec(text) ?? [];
  if (power && rest.length >= Number(power) + decimals) {
    return readScaled(`${first}${rest.slice(0, Number(power))}.${rest.slice(Number(power))}0`, decimals, '.');
  }
  if (/\dE[+-]?\d+$/i.test(text)) {
    throw new ValueError('exponent');
  }
  const readings = readingsOf(text);
  const { '.': point, ',': comma } = readings;
  // Dinars are written 1.800 on every row, so no row could settle it.
  const ambiguous = point && comma && point.whole !== comma.whole && !(decimals === 3 && point.fraction);
  if (ambiguous && !mark) {
    const { whole, fraction } = point.fraction ? point : comma;
    const small = `${whole}.${fraction}`.replace(/\.?0+$/, '');
    throw new ValueError('ambiguous', { large: whole + fraction, small });
  }
  const number = readings[mark ?? '.'] ?? point ?? comma;
  if (!number) throw new ValueError('not_number', { example: decimals ? '12.50' : '12' });
  if (/[1-9]/.test(number.fraction.slice(decimals))) return null;
  const size = Number(number.whole + number.fraction.slice(0, decimals).padEnd(decimals, '0'));
  return number.negative && size > 0 ? -size : size;
}

/** A price as people write it, in minor units. */
export function readPrice(text: string, currency: string, mark: DecimalMark | undefined) {
  const decimals = decimalsOf(currency);
  const price = readScaled(text, decimals, mark);
  if (price === null) {
    throw new ValueError('too_many_decimals', { currency, decimals });
  }
  if (price < 0) throw new ValueError('negative');
  if (price > limits.price) throw new ValueError('price_too_large');
  return price;
}

export function readQuantity(text: string, mark: DecimalMark | undefined) {
  const quantity = readScaled(text, 0, mark);
  if (quantity === null) throw new ValueError('not_whole');
  if (Math.abs(quantity) > limits.stock) throw new ValueError('quantity_too_large');
  return quantity;
}

/** Gives a test for prices that carry the sign or code of some other currency. */
export function foreignTo(currency: string) {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  const symbol = format.formatToParts(0).find((part) => part.type === 'currency')?.value ?? currency;
  return (price: string) => {
    const sign = currencySign.exec(price)?.[0].normalize('NFKC');
    return sign !== undefined && sign !== currency && !sign.endsWith(symbol);
  };
}
