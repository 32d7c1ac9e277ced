import { languages, texts } from '@tillroll/locales';
import { directionOf, formatMoney, wordingOf } from '@tillroll/shared';
import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import {
  drawnText,
  line,
  linesFromLeft,
  outlinesOf,
  plainSources,
  receipt,
  report,
  wordsOf,
} from '../../../../tests/support/printed.ts';
import { createPdf } from './index.ts';
import { setText } from './text.ts';
import { body } from './theme.ts';

const pdf = createPdf(plainSources);
afterAll(() => pdf.close());

const noted = (note, language = 'en') => pdf.render({ ...receipt, note }, language);
const inked = (text) => text.replace(/[\s\p{Cf}]/gu, '');
const backwards = (text) => [...text].reverse().join('');
const sorted = (text) => [...new Set(inked(text))].sort();
const names = 'Oʻzbekiston Қазақ Їжак Ελλάδα Tiếng علی‌رضا محمد שלום 乌龙茶 臺灣 ラテ हिन्दी ★ ✿ → 𝓐𝓷𝓷 😀 👍🏽 🇺🇦 👨‍👩‍👧';

describe.each(languages)('in %s', (language) => {
  const amount = formatMoney(123456789, 'USD', language);
  const figures = inked(amount.match(/\p{Nd}.*\p{Nd}/u)[0]);
  const money = { type: 'money', currency: 'USD' };
  const columns = [
    { title: 'Day', type: 'day' },
    { title: 'Name', type: 'text' },
    { title: 'Net', ...money },
  ];
  const table = { title: names, columns, rows: [['2026-03-14', 'سفارش', 123456789]], totals: [] };
  const printed = () =>
    Promise.all([
      pdf.render({ ...receipt, buyer: { ...receipt.buyer, name: names }, total: 123456789 }, language),
      pdf.report({ ...report, tables: [table] }, { language, paper: 'A4' }),
    ]);

  test('a receipt and a report lack no glyph, and their digits stand in order from the left', async () => {
    for (const bytes of await printed()) {
      expect(drawnText(bytes)).not.toContain('\uFFFD');
      expect(sorted(drawnText(bytes))).toEqual(expect.arrayContaining(sorted(names)));
      expect(linesFromLeft(bytes)).toContainEqual(expect.stringContaining(figures));
    }
  });

  test('the shop stands on the side where reading starts', async () => {
    for (const bytes of await printed()) {
      const { left } = wordsOf(bytes).find(({ text }) => text === 'Cafe');
      expect(left > 210 ? 'rtl' : 'ltr').toBe(directionOf(language));
    }
  });

  test('every character of its texts, months and amounts in any currency has a glyph', async () => {
    const amounts = Intl.supportedValuesOf('currency').map((currency) => formatMoney(-1234550, currency, language));
    const months = Array.from({ length: 12 }, (_, month) =>
      new Date(2026, month).toLocaleString(language, { dateStyle: 'long' }),
    );
    const characters = sorted([...amounts, ...months, ...Object.values(wordingOf(texts[language]))].join(''));
    const note = characters.filter((character) => !/\p{Mark}/u.test(character)).join(' ');
    expect(drawnText(await noted(note, language))).not.toContain('\uFFFD');
  });
});

test('the narrow space of French amounts and the signs of currencies in use have glyphs', async () => {
  const signs = '$¢£¥֏؋৳฿៛₡₦₩₪₫€₭₮₱₲₴₵₸₹₺₼₽₾₿⃀﷼';
  const text = drawnText(await noted(`${formatMoney(1234550, 'EUR', 'fr')} ${[...signs].join(' ')}`));
  expect(sorted(text)).toEqual(expect.arrayContaining(sorted(signs)));
});

test.each(['김민준 똠얌꿍', 'გიორგი ᲒᲘᲝ', 'முருகன் கொடி ஸ்ரீ', 'Արամ', 'สมชาย น้ำ', 'さくら カタカナ', 'রহিম', 'សុខា'])(
  'the name %s has its glyphs',
  (name) => {
    const glyphs = setText(name, body, 500, false).flatMap(({ glyphs }) => glyphs);
    const [mark] = setText('\uFFFD', body, 500, false)[0].glyphs;
    expect(glyphs.length).toBeGreaterThan(2);
    expect(glyphs.filter((glyph) => glyph.id === 0 || glyph.text === mark.text)).toEqual([]);
  },
);

test.each([
  ['سفارش ۱۲۳۴ تومان', [backwards('تومان'), '۱۲۳۴', backwards('سفارش')]],
  ['رقم ١٢٣٫٤٥ من Ali Baba', ['AliBaba', backwards('من'), '١٢٣٫٤٥', backwards('رقم')]],
  ['שלום 2024 עולם', [backwards('עולם'), '2024', backwards('שלום')]],
  ['سلام 😀 ★ دنیا', [backwards('دنیا'), '★😀', backwards('سلام')]],
  ['چای (سبز)', [`(${backwards('سبز')})`, backwards('چای')]],
  ['+98 21 1234 5678', ['+982112345678']],
])('%s stands in the right order on a page of either direction', async (note, fromLeft) => {
  for (const language of ['en', 'fa']) expect(linesFromLeft(await noted(note, language))).toContain(fromLeft.join(''));
});

test('a tax id keeps its groups in order after an Arabic label', async () => {
  const bytes = await pdf.render({ ...receipt, seller: { ...receipt.seller, taxId: '12-345-678' } }, 'ar');
  expect(linesFromLeft(bytes)).toContainEqual(expect.stringContaining('12-345-678'));
});

test('a long Persian text starts at the right of its first line and runs down', async () => {
  const numbers = Array.from({ length: 40 }, (_, at) => String(100 + at));
  const lines = linesFromLeft(await noted(numbers.map((number) => `سفارش ${number}`).join(' '), 'fa'));
  const wrapped = lines.filter((text) => text.includes(backwards('سفارش')) && /^(\D*1[0-3]\d)+\D*$/.test(text));
  expect(wrapped.length).toBeGreaterThan(2);
  expect(wrapped.flatMap((text) => text.match(/\d{3}/g).reverse())).toEqual(numbers);
});

test.each([
  ['each Chinese character has an outline of its own', '乌龙茶臺灣', 5],
  ['an Arabic letter has a first, a middle and a last form', 'ههه', 3],
  ['three Devanagari characters join into one conjunct', 'क्ष', 1],
  ['a family is one picture', '👨‍👩‍👧', 1],
])('%s', async (_, title, shapes) => {
  const count = async (title) => outlinesOf(await pdf.render({ ...receipt, lines: [line(title)] }, 'en')).size;
  expect((await count(`a ${title}`)) - (await count('a'))).toBe(shapes);
});

test('any text is set within its width, in glyphs that its fonts have', async () => {
  const awkward = fc.constantFrom(...names, ...' \n\u200d\u200f\u202e\u2068\u0651\u094d\u093f\ufe0f\u20e3\ud83d(1۲');
  const text = fc.string({
    unit: fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 1 })),
    size: 'medium',
  });
  await fc.assert(
    fc.property(text, fc.boolean(), (value, rtl) => {
      for (const { width, glyphs } of setText(value, body, 120, rtl)) {
        expect(width).toBeLessThan(126);
        expect(glyphs.filter(({ id }) => id === 0)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
