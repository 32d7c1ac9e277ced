import { decimalsOf } from '@tillroll/shared';
import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { hasPrices, rescalePrices } from '../catalog/prices.ts';
import { hasFixedCoupons, rescaleCoupons } from '../coupons/coupons.ts';
import { nothing } from '../fields.ts';
import { refusal } from '../refusal.ts';
import { Currency, lockSettings } from '../settings/settings.ts';
import { saveSettings } from '../settings/tools.ts';

/** Chooses the shop's currency. Once things have prices it needs `relabel`, and 3.50 then stays 3.50. Orders keep theirs. */
export const setCurrency = localTool({
  name: 'settings.setCurrency',
  input: z.object({ currency: Currency, relabel: z.boolean().optional() }),
  output: nothing,
  async run({ currency, relabel }, context) {
    const { db } = context;
    const settings = await lockSettings(db, { currency: true });
    const before = settings.currency ?? currency;
    const priced = settings.zones.length > 0 || (await hasPrices(db)) || (await hasFixedCoupons(db));
    if (before !== currency && priced && !relabel) throw refusal('currency_in_use', { from: before, to: currency });
    const factor = 10 ** (decimalsOf(currency) - decimalsOf(before));
    const rescale = (amount: number) => Math.round(amount * factor);
    if (factor !== 1) await Promise.all([rescalePrices(context, factor), rescaleCoupons(db, factor)]);
    const zones = settings.zones.map((zone) => ({
      ...zone,
      fee: rescale(zone.fee),
      minimum: rescale(zone.minimum),
      freeFrom: zone.freeFrom && rescale(zone.freeFrom),
    }));
    await saveSettings(context, { currency, zones });
    return null;
  },
});
