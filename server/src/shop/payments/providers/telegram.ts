import type { Db } from '../../../database/connect.ts';
import { Refusal } from '../../../runtime/index.ts';
import { revealOne } from '../../personal.ts';
import { refusal } from '../../refusal.ts';
import { readSettings, type Settings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import { findAttempt } from '../attempts.ts';
import type { Provider } from './provider.ts';
import { sweepStars } from './telegram-facts.ts';

/** No update reports a failed charge, so an approved one is awaited for this long. */
const chargeMs = 2 * 60_000;

/** An invoice cannot be revoked. It ends when the shop refuses its pre-checkout queries, which a stop sees to. */
async function withdrawInvoice({ db, now }: Shop, payment: string, lookForCharge = async () => {}) {
  const row = await findAttempt(db, payment);
  if (!row?.approvedAt) return true;
  await lookForCharge();
  return row.approvedAt + chargeMs <= now();
}

export function telegramProvider(shop: Shop): Provider {
  const tokenOf = (db: Db, { providerToken }: Settings) => revealOne({ db, vault: shop.vault }, providerToken);
  return {
    takes: (currency, { takeTelegram, providerToken }) => takeTelegram && providerToken !== null && currency !== 'XTR',
    // Telegram's minimum is about one US dollar at the day's rate. In other currencies its refusal has to tell.
    minimum: (currency) => (currency === 'USD' ? 100 : 1),
    online: {
      usesTestKeys: async (db, settings) => (await tokenOf(db, settings))?.includes(':TEST:') ?? false,
      async offer(sale) {
        const providerToken = await tokenOf(shop.db, await readSettings(shop.db));
        if (providerToken === null) throw refusal('method_unavailable');
        return { reference: null, url: await shop.telegram.createInvoiceLink({ ...sale, providerToken }) };
      },
      withdraw: (payment) => withdrawInvoice(shop, payment),
    },
  };
}

export const starsProvider = (shop: Shop): Provider => ({
  takes: (currency, { takeStars }) => takeStars && currency === 'XTR',
  online: {
    usesTestKeys: async () => false,
    offer: async (sale) => ({ reference: null, url: await shop.telegram.createInvoiceLink(sale) }),
    withdraw: (payment) => withdrawInvoice(shop, payment, () => sweepStars(shop)),
  },
  async refund({ charge, telegram }) {
    if (telegram === null) throw new Refusal('customer_erased');
    await shop.telegram.refundStars(telegram, charge);
    return { status: 'succeeded', reference: charge };
  },
  wholeRefundsOnly: true,
});
