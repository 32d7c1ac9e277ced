import { latinDigits, parseAmount, toDecimal } from '@tillroll/shared';

/** Each reader gives `NaN` for what it cannot read, and `null` for an empty field. */
const reader = (read: (typed: string) => number | undefined) => (typed: string) =>
  typed.trim() === '' ? null : (read(latinDigits(typed).trim()) ?? Number.NaN);

export const readMoney = (typed: string, currency: string) => reader((text) => parseAmount(text, currency))(typed);

/** A count has no decimals, so any language's separator can only be grouping thousands. */
export const readCount = reader((text) =>
  /^-?(\d{1,9}|[1-9]\d{0,2}([\s.,]\d{3}){1,2})$/.test(text) ? Number(text.replaceAll(/[\s.,]/g, '')) : undefined,
);

export const readPercent = reader((text) =>
  /^(100|\d{1,2}([.,]\d{1,4})?)$/.test(text) ? Number(text.replace(',', '.')) : undefined,
);

/** Rates are typed in percent, and kept in parts per million. */
export function readRate(typed: string) {
  const percent = readPercent(typed);
  return percent === null ? null : Math.round(percent * 10_000);
}

export const showRate = (rate: number | null) => (rate === null ? '' : String(rate / 10_000));

export const showMoney = (amount: number | null, currency: string) =>
  amount === null ? '' : toDecimal(amount, currency);

export const isWithin = (value: number | null, least: number, most = Number.POSITIVE_INFINITY) =>
  value !== null && value >= least && value <= most;
