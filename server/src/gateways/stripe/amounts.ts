import { decimalsOf } from '@tillroll/shared';

/** These have no minor unit, yet Stripe counts them in hundredths. Elsewhere its units are the shop's. */
const scaleOf = (currency: string) => (['ISK', 'UGX'].includes(currency.toUpperCase()) ? 100 : 1);

export const toStripe = (amount: number, currency: string) => amount * scaleOf(currency);

export const fromStripe = (amount: number, currency: string) => ({
  amount: Math.round(amount / scaleOf(currency)),
  currency: currency.toUpperCase(),
});

/** Stripe takes and refunds an amount with three decimals only if the last is 0. */
export const stripeStep = (currency: string) => (decimalsOf(currency) === 3 ? 10 : 1);

const minimums: Record<number, string> = {
  30: 'GBP',
  50: 'USD EUR CHF CAD AUD NZD SGD BRL INR JPY KRW',
  200: 'AED MYR PLN RON',
  250: 'DKK',
  300: 'NOK SEK',
  400: 'HKD',
  1000: 'MXN THB',
  1500: 'CZK',
  17500: 'HUF',
};

/** Only a first check: Stripe applies its minimum after converting to the account's own currency. */
export const stripeMinimum = (currency: string) =>
  Number(Object.entries(minimums).find(([, codes]) => codes.includes(currency))?.[0] ?? 1);
