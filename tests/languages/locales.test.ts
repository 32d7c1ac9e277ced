import { globSync, readFileSync } from 'node:fs';
import { fitsPlaceholders, keysNeeded, partialLanguages, pluralForm, wordingOf } from '@tillroll/shared';
import { describe, expect, test } from 'vitest';
import { languages, texts } from '../../locales/index.ts';
import { unusedKeys, wordsInMarkup } from '../lint/texts.ts';

const english = wordingOf(texts.en);
const keysOf = (wording) => [...new Set(Object.keys(wording).map((key) => key.replace(pluralForm, '_*')))].sort();

describe.each(languages)('%s', (language) => {
  const wording = wordingOf(texts[language]);

  test('is named by a tag that Intl has plural rules for', () => {
    expect(Intl.PluralRules.supportedLocalesOf(language)).toEqual([language]);
  });

  test("has exactly English's keys, and no empty text", () => {
    const [own, wanted] = [new Set(keysOf(wording)), new Set(keysOf(english))];
    const empty = Object.keys(wording).filter((key) => wording[key].trim() === '');
    const faults = { missing: [...wanted.difference(own)], spare: [...own.difference(wanted)], empty };
    expect(faults).toEqual({ missing: [], spare: [], empty: [] });
  });

  test("has English's placeholders", () => {
    const modelOf = (key) => english[key.replace(pluralForm, '_other')] ?? '';
    const wrong = Object.entries(wording).filter(([key, text]) => !fitsPlaceholders(language, key, text, modelOf(key)));
    expect(wrong).toEqual([]);
  });

  test('has the plural forms of its own grammar', () => {
    const plurals = (keys) => keys.filter((key) => pluralForm.test(key)).sort();
    expect(plurals(Object.keys(wording))).toEqual(plurals(keysNeeded(language, wording)));
  });
});

test("a language is partial unless it has each of the storefront's texts, in the forms of its own grammar", () => {
  const en = { app: { hi: 'Hi' }, common: { left_one: 'One', left_other: 'Some' }, bot: { bye: 'Bye' } };
  const { app, common } = en;
  const all = { en, de: { app, common }, fr: { app }, it: { ...en, app: { hi: '' } }, pl: en, tr: { bot: en.bot } };
  expect(partialLanguages(all, ['app', 'common'])).toEqual(['fr', 'it', 'pl', 'tr']);
});

const sources = Object.fromEntries(
  globSync('{bot,cli,miniapp,server,shared}/src/**/*.{ts,tsx}')
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => [file, readFileSync(file, 'utf8')]),
);

test('the code uses every key', () => {
  expect(unusedKeys(Object.keys(english), sources)).toEqual([]);
});

test('a key is unused unless the code that has its file names it, or all of its parts', () => {
  const code = {
    'bot/src/a.ts': `const steps = ['paid']; t(\`news.\${step}\`); t(ok ? 'cart.empty' : 'common:left'); f('title')`,
    'server/src/b.ts': `throw refusal('sold_out'); t(\`errors:\${code}\`); lookUp('pdf', \`tool.\${name}\`); call('a.b')`,
  };
  const used = ['bot:news.paid', 'bot:cart.empty', 'common:left_one', 'errors:sold_out', 'pdf:tool.a.b'];
  const unused = ['bot:news.lost', 'app:cart.empty', 'bot:left', 'bot:title', 'errors:gone', 'pdf:tool.a.c'];
  expect(unusedKeys([...used, ...unused], code)).toEqual(unused);
});

test('a name from a template counts only with its fixed start and a word that the code spells', () => {
  const code = { 'server/src/a.ts': `f('staff', \`refunds-by-\${role}\`, \`\${a}-\${b}\`); t(\`pdf:rule.\${id}\`)` };
  const unused = ['pdf:rule.refunds-by-guest', 'pdf:rule.no-refunds-by-staff', 'pdf:rule.staff-staff'];
  expect(unusedKeys(['pdf:rule.refunds-by-staff', ...unused], code)).toEqual(unused);
});

test('no screen has words of its own', () => {
  expect(wordsInMarkup({ 'a.tsx': '<p title="Close" id="x">Hello {name} ·</p>' })).toEqual([
    'a.tsx: Close',
    'a.tsx: Hello',
  ]);
  expect(wordsInMarkup(sources)).toEqual([]);
});
