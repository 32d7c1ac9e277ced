import type { Telegram } from '@tillroll/server';
import { Refusal, shorten } from '@tillroll/shared';
import type { Api } from 'grammy';
import type { StarTransaction } from 'grammy/types';
import { TelegramRefusal, unless } from './client.ts';

/** A refund has its payment's id, and a receiver in place of a source. */
function ledgerRow({ id, amount, date, source, receiver }: StarTransaction) {
  const partner = source ?? receiver;
  if (partner?.type !== 'user' || partner.transaction_type !== 'invoice_payment') return null;
  const charge = { payment: partner.invoice_payload ?? '', reference: id, amount: Math.abs(amount), currency: 'XTR' };
  return { at: date * 1000, refunded: !source, charge };
}

/** Puts a refused invoice in words that the buyer can be shown. */
function refuseInvoice(error: unknown): never {
  if (!(error instanceof TelegramRefusal)) throw error;
  const code = error.description.includes('AMOUNT_INVALID') ? 'amount_out_of_range' : 'method_unavailable';
  throw new Refusal(code, error.detail);
}

export function createGateway(telegram: Api): Telegram {
  let username: string | undefined;
  return {
    async botLink() {
      username ??= (await telegram.getMe()).username;
      return `https://t.me/${username}`;
    },
    createInvoiceLink({ payment, amount, currency, providerToken = '', ...words }) {
      const title = shorten(words.title, 32);
      return telegram
        .createInvoiceLink(title, shorten(words.description, 255), payment, providerToken, currency, [
          { label: title, amount },
        ])
        .catch(refuseInvoice);
    },
    async refundStars(telegramId, reference) {
      await telegram.refundStarPayment(telegramId, reference).catch(unless(/CHARGE_ALREADY_REFUNDED/));
    },
    starLedger: async (offset) => (await telegram.getStarTransactions({ offset })).transactions.map(ledgerRow),
  };
}
