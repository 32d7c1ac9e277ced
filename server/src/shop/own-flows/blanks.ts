import { formatMoney, isolate, timeFormatter } from '@tillroll/shared';
import { z } from 'zod';
import { reference } from '../../runtime/index.ts';
import { reveal } from '../personal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { anyLanguage, type Words } from './file/format.ts';

/** A doubled brace, a blank, or a brace that is neither. */
export const braces = /\{\{|\}\}|\{([^{}]*)\}|[{}]/g;

/** What fills one blank. Personal data stays a reference until the message is worded. */
export const Blank = z.object({
  value: z.union([z.string().max(3000), z.number(), z.boolean()]).nullish(),
  personal: reference.nullish(),
  money: z.int().optional(),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .optional(),
  time: z.int().min(0).max(Date.UTC(9999, 0)).nullish(),
});
export type Blank = z.infer<typeof Blank>;

/** In the reader's language, else the shop's, else any. */
export const wordsFor = (words: Words, language: string, shopLanguage: string) =>
  words[language] ?? words[anyLanguage] ?? words[shopLanguage] ?? Object.values(words)[0] ?? '';

/** Gives a function that words a message's texts for one reader. Their blanks are numbered, as in `{0}`. */
export async function worder(shop: Shop, blanks: Blank[], language: string) {
  const references = blanks.map(({ personal }) => personal ?? null);
  const [settings, open] = await Promise.all([readSettings(shop.db), reveal(shop, references)]);

  function fill({ value, personal, money, currency = settings.currency ?? 'XTR', time }: Blank = {}) {
    if (money !== undefined) return formatMoney(money, currency, language);
    if (typeof time === 'number') return timeFormatter(language, settings.timezone, shop.now())(time);
    return open(personal ?? null) ?? String(value ?? '');
  }

  return (words: Words) =>
    wordsFor(words, language, settings.language).replaceAll(braces, (found, index?: string) =>
      index === undefined ? found.charAt(0) : isolate(fill(blanks[Number(index)]), language),
    );
}
