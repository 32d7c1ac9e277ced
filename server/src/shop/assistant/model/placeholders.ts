import { latinDigits } from '@tillroll/shared';
import { searchable } from '../../searchable.ts';

/** Stored personal data, by how people shorten it when they type it. */
export interface Known {
  names: string[];
  places: string[];
  numbers: string[];
}

type Span = [start: number, end: number];

/** Scripts with no spaces are taken letter by letter. */
const unspaced = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Khmer}]';
const word = new RegExp(`${unspaced}\\p{M}*|\\p{N}+|[[\\p{L}\\p{M}]--${unspaced}]+`, 'gv');
const digitRun = /[+(]*\p{Nd}(?:[\s\p{Cf}\p{Pd}()./]{0,2}\p{Nd})+/gu;
const date = /^(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})( \d\d?)?$/;
const vaultReference = /vault:[\w-]{22}/g;
const shortestPhone = 7;
/** In words. A longer phrase is still covered, by its parts. */
const longestPhrase = 8;

const spanOf = ({ index, 0: text }: RegExpExecArray): Span => [index, index + text.length];
const wordsOf = (text: string) => [...text.matchAll(word)].map(([found]) => searchable(found));
const digitsOf = (text: string) => latinDigits(text).replaceAll(/\D/g, '');
const pairsOf = (words: string[]) => words.slice(1).map((second, index) => `${words[index]}${second}`);

/** Written with no spaces. A place counts from two words on, or "Flat 2, Mill Road" would hide every flat white. */
function phrasesOf({ names, places }: Known) {
  const ofNames = names.map(wordsOf).flatMap((words) => [words.join(''), ...pairsOf(words), ...words]);
  const parts = places.flatMap((place) => [place, ...place.split(/[,;\n،，]/)]).map(wordsOf);
  const ofPlaces = parts.flatMap((words) => [words.join(''), ...pairsOf(words)]);
  // A lone letter or a small number names nobody, and would hide quantities.
  return new Set([...ofNames, ...ofPlaces].filter((phrase) => !/^(.?|\d{1,3})$/u.test(phrase)));
}

/** Copies JSON with each of its texts changed. The copy keeps the shape, which is why it keeps the type. */
export const mapTexts = <Value>(value: Value, change: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === 'string' ? change(inner) : inner));

/** Puts `[personal 1]` and so on in place of personal data and vault references, and the originals back. */
export function createPlaceholders(known: Known = { names: [], places: [], numbers: [] }) {
  const phrases = phrasesOf(known);
  // By their ends, since a phone is written with and without its country.
  const numbers = known.numbers.map((number) => digitsOf(number).slice(-shortestPhone)).filter(Boolean);
  const originals: string[] = [];

  function phrasesIn(text: string) {
    const words = [...text.matchAll(word)].map((match) => ({ span: spanOf(match), plain: searchable(match[0]) }));
    return words.flatMap(({ span: [start] }, first) => {
      let phrase = '';
      return words.slice(first, first + longestPhrase).flatMap(({ span: [, end], plain }): Span[] => {
        phrase += plain;
        return phrases.has(phrase) ? [[start, end]] : [];
      });
    });
  }

  function isPersonal(run: string, typed: boolean) {
    const digits = digitsOf(run);
    if (numbers.some((number) => digits.includes(number))) return true;
    return typed && digits.length >= shortestPhone && !date.test(run);
  }

  /** In what somebody `typed`, any number as long as a phone's is hidden, whosever it is. */
  function hide(text: string, typed = false) {
    const runs = [...text.matchAll(digitRun)].filter(([run]) => isPersonal(run, typed));
    const spans = [...phrasesIn(text), ...[...runs, ...text.matchAll(vaultReference)].map(spanOf)];
    const joined: Span[] = [];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      const last = joined.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else joined.push([start, end]);
    }
    const pieces = joined.map(([start, end], index) => {
      const original = text.slice(start, end);
      if (!originals.includes(original)) originals.push(original);
      return `${text.slice(joined[index - 1]?.[1], start)}[personal ${originals.indexOf(original) + 1}]`;
    });
    return pieces.join('') + text.slice(joined.at(-1)?.[1]);
  }

  const restore = (text: string) =>
    text.replaceAll(/\[personal (\d+)\]/g, (whole, number) => originals[Number(number) - 1] ?? whole);

  return { hide, restore };
}
