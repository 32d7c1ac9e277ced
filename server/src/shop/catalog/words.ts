import type { Translations } from '@tillroll/shared';
import { searchable } from '../searchable.ts';
import { nameIn } from './translations.ts';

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

/** A title's words are indexed once more under this mark, so that the index alone can rank by them. */
export const inTitle = (term: string) => `^${term}`;

export const wholeTitle = (words: string[]) => `=${[...words.join('_')].slice(0, 100).join('')}`;

const mostWords = 300;

/** Words as the index holds them, with a space before and after each. */
export function termsOf(text: string, { isTitle = false } = {}) {
  const words = [...new Set(wordsOf(text))].slice(0, mostWords);
  const terms = words.flatMap((one) => [one, ...(isDense(one) ? one : /^\d+$/.test(one) ? [] : [backwards(one)])]);
  const marked = isTitle ? words.flatMap((one) => (isDense(one) ? [...one] : one)).map(inTitle) : [];
  return ` ${[...new Set([...terms, ...marked])].join(' ')} `;
}

interface Searched {
  title: string;
  category: string | null;
  variants: { values: string[] }[];
  translations: Translations;
}

/**
 * The `search` column: the terms of the title, the category and the option values, with `|` between the three.
 * Translations stand beside their originals, so one look in one index searches every language.
 */
export function searchTextOf({ title, category, variants, translations }: Searched) {
  const others = Object.values(translations);
  const titles = [title, ...others.flatMap((other) => other?.title ?? [])];
  const values = variants.flatMap(({ values }) => values);
  return [
    titles.map((one) => wholeTitle(wordsOf(one))).join(' ') + termsOf(titles.join(' '), { isTitle: true }),
    termsOf(category ?? ''),
    termsOf([values, ...others.map((other) => values.map(nameIn(other)))].flat().join(' ')),
  ].join('|');
}
