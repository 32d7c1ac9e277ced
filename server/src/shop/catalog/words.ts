import { searchable } from '../searchable.ts';

/** Scripts in which a word can begin at any character. */
const dense = String.raw`[\p{sc=Han}\p{sc=Hira}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{ExtPict}]`;
const word = new RegExp(String.raw`${dense}{1,255}|[[\p{L}\p{N}]--${dense}]{1,60}`, 'gv');
const startsDense = new RegExp(`^${dense}`, 'v');

export const isDense = (text: string) => startsDense.test(text);

/** Words hold no punctuation, so they need no escaping in a regular expression or a `tsquery`. */
export const wordsOf = (text: string): string[] =>
  searchable(text)
    .replaceAll(/['’‘ʼʻ]/g, '')
    .match(word) ?? [];

/** The index finds a term by its start, so a word's end is found through the word written backwards. */
export const backwards = (text: string) => `<${[...text].reverse().join('')}`;

export const wholeTitle = (words: string[]) => `=${[...words.join('_')].slice(0, 100).join('')}`;

const mostWords = 300;

/** Words as the index holds them, with a space before and after each. */
export function termsOf(text: string) {
  const words = [...new Set(wordsOf(text))].slice(0, mostWords);
  const terms = words.flatMap((one) => [one, ...(isDense(one) ? one : /^\d+$/.test(one) ? [] : [backwards(one)])]);
  return ` ${[...new Set(terms)].join(' ')} `;
}

/** The `search` column: the terms of the title, the category and the option values, with `|` between the three. */
export const searchTextOf = (product: { title: string; category: string | null; variants: { values: string[] }[] }) =>
  [
    wholeTitle(wordsOf(product.title)) + termsOf(product.title),
    termsOf(product.category ?? ''),
    termsOf(product.variants.flatMap(({ values }) => values).join(' ')),
  ].join('|');
