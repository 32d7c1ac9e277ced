import type { ErrorCode } from '@tillroll/shared';
import type { Db } from '../../../database/connect.ts';
import { found } from '../../refusal.ts';
import { readSettings, type Settings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import { Method } from '../method.ts';
import type { Provider } from './provider.ts';
import { stripeProvider } from './stripe.ts';
import { starsProvider, telegramProvider } from './telegram.ts';

export const providersOf = (shop: Shop): Record<Method, Provider> => ({
  stripe: stripeProvider(shop),
  telegram: telegramProvider(shop),
  stars: starsProvider(shop),
  cash: { takes: (currency, { cash }) => cash && currency !== 'XTR' },
  transfer: {
    takes: (currency, { takeTransfer, transfer }) => takeTransfer && transfer !== null && currency !== 'XTR',
  },
});

/** Whether a payment made now would bring no money. In the demo, test keys count as real ones. */
export const isTest = async (shop: Shop, db: Db, method: Method) =>
  !shop.installation.demo && found(providersOf(shop)[method].online).usesTestKeys(db, await readSettings(db));

export interface Problem {
  code: ErrorCode;
  detail?: Record<string, unknown>;
}

function problemOf({ minimum, step }: Provider, total: number, currency: string): Problem | undefined {
  const [least, unit] = [minimum?.(currency) ?? 1, step?.(currency) ?? 1];
  if (total > 0 && total < least) return { code: 'amount_too_small', detail: { amount: least, currency } };
  return total % unit === 0 ? undefined : { code: 'amount_not_round', detail: { amount: unit, currency } };
}

/** The methods that the shop takes for a total, each with what stands in its way, if anything does. */
export function methodsFor(shop: Shop, settings: Settings, { total, currency }: { total: number; currency: string }) {
  const providers = providersOf(shop);
  return Method.options
    .filter((method) => providers[method].takes(currency, settings))
    .map((method) => ({ method, problem: problemOf(providers[method], total, currency) }));
}
