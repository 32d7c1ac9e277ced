import type { i18n } from 'i18next';
import { formatCount, isolate } from './scripts.ts';

/** Texts of one language by their full keys, such as `bot:cart.empty`. Each form of a plural has a key of its own. */
export type Wording = Record<string, string>;

export const pluralForm = /_(zero|one|two|few|many|other)$/;

const flatten = (value: object | string, path: string[]): [string, string][] =>
  typeof value === 'string'
    ? [[`${path[0]}:${path.slice(1).join('.')}`, value]]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));

/** The texts of a language's files, given by namespace. */
export const wordingOf = (files: object): Wording => Object.fromEntries(flatten(files, []));

/** Gives `i18n` these texts, in place of any that it has under their keys. */
export function addWording(i18n: i18n, language: string, wording: Wording) {
  for (const [fullKey, text] of Object.entries(wording)) {
    const [namespace = '', key = ''] = fullKey.split(':');
    i18n.addResource(language, namespace, key, text);
  }
}

/** A placeholder, a bot command or a username. */
const foreign = /\{\{.*?\}\}|(?<![\p{L}\d/:])[/@][a-z]\w*/giu;

/** Not `number`: an order's is written as on its receipt and its bank transfer. */
const countable = /{{(?!number})(\w+)}}/g;

/**
 * Fits texts to their script. A name or a command would otherwise reorder the right-to-left words round it, and a count
 * would have Latin digits.
 */
export function withIsolation(language: string, wording: Wording): Wording {
  const ownDigits = formatCount(1, language) !== '1';
  const fitted = (text: string) =>
    (ownDigits ? text.replace(countable, '{{$1, digits}}') : text).replace(foreign, (part) => isolate(part, language));
  return Object.fromEntries(Object.entries(wording).map(([key, text]) => [key, fitted(text)]));
}

/** The keys that a language needs in order to say all that English does: a plural has the forms of its own grammar. */
export function keysNeeded(language: string, english: Wording) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const keys = Object.keys(english).flatMap((key) =>
    pluralForm.test(key) ? forms.map((form) => key.replace(pluralForm, `_${form}`)) : key,
  );
  return [...new Set(keys)];
}

/** The languages that lack a text in one of these files. */
export function partialLanguages(texts: Record<string, Record<string, object>>, namespaces: string[]) {
  const within = (language: string) =>
    wordingOf(Object.fromEntries(namespaces.map((name) => [name, texts[language]?.[name] ?? {}])));
  return Object.keys(texts).filter((language) => {
    const own = within(language);
    return keysNeeded(language, within('en')).some((key) => !own[key]);
  });
}

export const placeholdersOf = (text: string) => [...new Set(text.match(/{{.*?}}/g))].sort();

/** The whole numbers below 200 that a key's plural form stands for. Other keys have none. */
export function numbersOf(language: string, key: string) {
  const form = pluralForm.exec(key)?.[1];
  if (!form) return [];
  const rules = new Intl.PluralRules(language);
  return Array.from({ length: 200 }, (_, number) => number).filter((number) => rules.select(number) === form);
}

/** Whether the text for a key has the placeholders of `model`, and nothing else that i18next would act on. */
export function fitsPlaceholders(language: string, key: string, text: string, model: string) {
  // A form that stands for a single number may spell it out. Russian's `one` also stands for 21.
  const spelt = numbersOf(language, key).length === 1;
  const needed = (some: string) => placeholdersOf(some).filter((name) => !(spelt && /^{{count\b/.test(name)));
  const stray = /{{|}}|\$t\(/.test(text.replaceAll(/{{.*?}}/g, ''));
  return !stray && String(needed(text)) === String(needed(model));
}
