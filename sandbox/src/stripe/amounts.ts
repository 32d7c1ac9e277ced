import { formatMoney } from '@tillroll/shared';
import { ParameterError } from './errors.ts';

function table(...rows: [number, string][]) {
  return new Map(rows.flatMap(([value, currencies]) => currencies.split(' ').map((code) => [code, value] as const)));
}

/** These have no minor unit, yet Stripe counts them in hundredths. */
const paddedCurrencies = 'isk ugx';
const padding = table([100, paddedCurrencies]);
const steps = table([100, paddedCurrencies], [10, 'bhd jod kwd omr tnd']);
const mostDigits = table([12, 'idr'], [10, 'cop'], [9, 'inr']);
// For other currencies the minimum depends on exchange rates, which the sandbox does not have.
const minimums = table(
  [30, 'gbp'],
  [50, 'usd eur chf cad aud nzd sgd brl inr jpy krw'],
  [200, 'aed myr pln ron'],
  [250, 'dkk'],
  [300, 'nok sek'],
  [400, 'hkd'],
  [1000, 'mxn thb'],
  [1500, 'czk'],
  [17_500, 'huf'],
);

/** The smallest difference between two amounts that Stripe accepts. */
export const stepOf = (currency: string) => steps.get(currency) ?? 1;

export function formatAmount(amount: number, currency: string, language = 'en') {
  return formatMoney(amount / (padding.get(currency) ?? 1), currency.toUpperCase(), language);
}

export function checkStep(amount: number, currency: string, param: string) {
  const step = stepOf(currency);
  if (amount % step !== 0) {
    throw new ParameterError(`Amounts in ${currency.toUpperCase()} must be evenly divisible by ${step}.`, param);
  }
}

export function checkTotal(total: number, currency: string) {
  const least = minimums.get(currency) ?? 1;
  const most = 10 ** (mostDigits.get(currency) ?? 8) - 1;
  const refuse = (bound: string, amount: number, code: string) =>
    new ParameterError(`The total amount due must be ${bound} ${formatAmount(amount, currency)}.`, undefined, code);
  if (total > 0 && total < least) throw refuse('at least', least, 'amount_too_small');
  if (total > most) throw refuse('no more than', most, 'amount_too_large');
}
