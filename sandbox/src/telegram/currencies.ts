import { decimalsOf } from '@tillroll/shared';
import { badRequest } from './errors.ts';

const known = new Set(Intl.supportedValuesOf('currency'));

/** Round figures: Telegram's limits move with the real rates, so only their rough size can be relied on. */
const perDollar: Record<string, number> = {
  USD: 1,
  EUR: 0.9,
  GBP: 0.8,
  BRL: 5,
  UAH: 40,
  INR: 85,
  RUB: 90,
  ISK: 130,
  JPY: 150,
  HUF: 360,
  KZT: 500,
  KRW: 1400,
  UZS: 12_500,
  IDR: 16_000,
  VND: 25_000,
};

/** Stars start at one. Other totals run from about US$1 to US$10,000, where a rate is listed above. */
export function checkTotal(total: number, currency: string) {
  if (currency !== 'XTR' && (!known.has(currency) || decimalsOf(currency) > 2)) throw badRequest('CURRENCY_INVALID');
  const rate = perDollar[currency];
  const dollars = rate ? total / 10 ** decimalsOf(currency) / rate : 1;
  if (total < 1 || dollars < 1 || dollars > 10_000) throw badRequest('CURRENCY_TOTAL_AMOUNT_INVALID');
}
