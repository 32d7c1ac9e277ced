import { describe, expect, test } from 'vitest';
import { languages, texts } from './index.ts';

const pluralForm = /_(zero|one|two|few|many|other)$/;

const flatten = (value, path = []) =>
  typeof value === 'string'
    ? [[path.join('.'), value]]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));

/** Each text with its placeholders, and its form if it is one of a plural's. */
const entriesOf = (language) =>
  flatten(texts[language]).map(([path, text]) => ({
    path,
    text,
    key: path.replace(pluralForm, '_*'),
    form: pluralForm.exec(path)?.[1],
    placeholders: [...new Set(text.match(/{{.*?}}/g))].sort(),
  }));

const byKey = (language) => Map.groupBy(entriesOf(language), ({ key }) => key);
const english = byKey('en');

describe.each(languages)('%s', (language) => {
  test("has exactly English's keys, and no empty text", () => {
    expect([...byKey(language).keys()].sort()).toEqual([...english.keys()].sort());
    expect(entriesOf(language).filter(({ text }) => text.trim() === '')).toEqual([]);
  });

  test("has English's placeholders", () => {
    const rules = new Intl.PluralRules(language);
    const numbers = Array.from({ length: 200 }, (_, number) => number);
    // A form that stands for a single number may spell it out. Russian's `one` also stands for 21.
    const isOneNumber = (form) => numbers.filter((number) => rules.select(number) === form).length === 1;
    const wrong = entriesOf(language).filter(({ key, form, placeholders }) => {
      const model = english.get(key)?.find((entry) => (entry.form ?? 'other') === 'other');
      const needed = (names = []) => names.filter((name) => !(isOneNumber(form) && /^{{count\b/.test(name))).join();
      return needed(placeholders) !== needed(model?.placeholders);
    });
    expect(wrong).toEqual([]);
  });

  test('has the plural forms of its own grammar', () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories.toSorted();
    const wrong = [...byKey(language)].filter(
      ([key, entries]) => key.endsWith('_*') && String(entries.map(({ form }) => form).sort()) !== String(forms),
    );
    expect(wrong.map(([key]) => key)).toEqual([]);
  });
});
