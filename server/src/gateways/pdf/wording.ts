import { isDeepStrictEqual } from 'node:util';
import { texts } from '@tillroll/locales';
import {
  addWording,
  createI18n,
  dateFormat,
  directionOf,
  formatMoney,
  isolate,
  withIsolation,
  wordingOf,
} from '@tillroll/shared';
import { remembered } from './remembered.ts';
import type { Cell, Column, Measure } from './report.ts';

export type Wording = ReturnType<typeof makeWording>;

const isDay = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** How texts, numbers and dates read in one language. `reworded` are the owner's own texts. */
function makeWording(language: string, reworded: Record<string, string>) {
  const i18n = createI18n({});
  const shipped = (language: string) => wordingOf({ pdf: texts[language]?.pdf ?? {} });
  addWording(i18n, 'en', shipped('en'));
  addWording(i18n, language, withIsolation(language, { ...shipped(language), ...reworded }));

  const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options).format;
  const [count, percent] = [numbers({}), numbers({ style: 'percent', maximumFractionDigits: 4 })];
  const money = (amount: number, currency: string) => isolate(formatMoney(amount, currency, language), language);
  const rate = (partsPerMillion: number) => percent(partsPerMillion / 1_000_000);

  function days(options: Intl.DateTimeFormatOptions) {
    const { format } = dateFormat(language, { ...options, timeZone: 'UTC' });
    return remembered((text) => (isDay(text) ? format(Date.parse(text)) : text));
  }
  const day = days({ dateStyle: 'medium' });

  return {
    ...{ language, numbers, count, money, rate },
    rtl: directionOf(language) === 'rtl',
    t: i18n.getFixedT(language, 'pdf'),
    shortDay: days({ day: 'numeric', month: 'short' }),
    time: (at: number, timeZone: string) =>
      dateFormat(language, { dateStyle: 'long', timeStyle: 'short', timeZone }).format(at),
    cell(cell: Cell, kind: Measure | Column) {
      if (cell === null) return '';
      if (typeof cell === 'object') return money(cell.amount, cell.currency);
      if (typeof cell === 'string') return kind.type === 'day' ? day(cell) : cell;
      if (kind.type === 'text') return String(cell);
      if (kind.type === 'money') return money(cell, kind.currency);
      return kind.type === 'percent' ? rate(cell) : count(cell);
    },
  };
}

const wordings = new Map<string, { reworded: Record<string, string>; wording: Wording }>();

/** Kept for each language. `Intl` formats hold memory that the collector does not see, so dead ones would pile up. */
export function wordingFor(language: string, reworded: Record<string, string>) {
  const kept = wordings.get(language);
  if (kept && isDeepStrictEqual(kept.reworded, reworded)) return kept.wording;
  const wording = makeWording(language, reworded);
  wordings.set(language, { reworded, wording });
  return wording;
}
