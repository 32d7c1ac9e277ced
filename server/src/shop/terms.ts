import { latinDigits } from '@tillroll/shared';
import type { Keeper } from './personal.ts';
import { searchable } from './searchable.ts';

export type Span = [start: number, end: number];

/** A part of a text that could be a part of somebody's name, address or number. */
export interface Mention {
  span: Span;
  term: string;
  /** A lone word in lower case, or a short number. In a large shop most of those are somebody's. */
  common: boolean;
}

const shortestPhone = 7;

/** Scripts with no spaces are taken letter by letter. */
const unspaced = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Khmer}]';
const word = new RegExp(`${unspaced}\\p{M}*|\\p{N}+|[[\\p{L}\\p{M}]--${unspaced}]+`, 'gv');
const digitRun = /[+(]*\p{Nd}(?:[\s\p{Cf}\p{Pd}()./]{0,2}\p{Nd})+/gu;
const dateOrPrice = /^((\d{4}([-./])\d\d?\3\d\d?|\d\d?([-./])\d\d?\4\d{4})( \d\d?)?|\d{1,4}\.\d\d)$/;

export const spanOf = ({ index, 0: text }: RegExpExecArray): Span => [index, index + text.length];

/** A lone letter names nobody, and numbers have terms of their own. */
const isPhrase = (term: string) => !/^(.?|\d+)$/u.test(term);

/** By their ends, since a phone is written with and without its country. */
export const numbersIn = (text: string) =>
  [...text.matchAll(digitRun)].flatMap((run): Mention[] => {
    const term = latinDigits(run[0]).replaceAll(/\D/g, '').slice(-shortestPhone);
    if (term.length < 4 || dateOrPrice.test(run[0])) return [];
    return [{ span: spanOf(run), term, common: term.length < shortestPhone }];
  });

const wordsIn = (text: string) =>
  [...text.matchAll(word)].map(
    (found): Mention => ({ span: spanOf(found), term: searchable(found[0]), common: /^\p{Ll}/u.test(found[0]) }),
  );

/** Written with no space. A longer phrase is covered by its pairs. */
const pairsOf = (words: Mention[]) =>
  words.flatMap(({ span: [start], term }, index): Mention[] => {
    const next = words[index + 1];
    return next ? [{ span: [start, next.span[1]], term: term + next.term, common: false }] : [];
  });

export function mentionsIn(text: string) {
  const words = wordsIn(text);
  return [...[...words, ...pairsOf(words)].filter(({ term }) => isPhrase(term)), ...numbersIn(text)];
}

interface Stored {
  name?: string;
  /** Addresses, phones and the like. */
  details: (string | null | undefined)[];
}

const termOf = ({ term }: Mention) => term;

/** A detail counts from two words on, or "Flat 2, Mill Road" would hide every flat white. */
export function termsOf({ name = '', details }: Stored) {
  const parts = [name, ...details].flatMap((text) => (text ? [text, ...text.split(/[,;\n،，]/)] : []));
  const phrases = parts.map(wordsIn).flatMap((words) => [words.map(termOf).join(''), ...pairsOf(words).map(termOf)]);
  const named = wordsIn(name).map(termOf);
  return new Set([...[...named, ...phrases].filter(isPhrase), ...parts.flatMap(numbersIn).map(termOf)]);
}

/** Whatever stores a person's details calls this, so that they are known in a text that is bound for a model. */
export const indexPersonal = ({ db, vault }: Keeper, person: string, stored: Stored) =>
  vault.index(db, person, termsOf(stored));
