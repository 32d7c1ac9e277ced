import { formatMoney } from '@tillroll/shared';
import type { StarTransaction } from 'grammy/types';
import { z } from 'zod';
import { append, knownChat, writableChat } from '../chats.ts';
import { checkTotal } from '../currencies.ts';
import { badRequest } from '../errors.ts';
import type { Flood } from '../flood.ts';
import { keyboardOf, replyMarkup } from '../keyboard.ts';
import { bytes, type Call, characters, chatId, integer, json, type Methods, parse } from '../params.ts';
import { randomId, returnStars, starEntries } from '../payments.ts';
import type { Queries } from '../queries.ts';
import type { Invoice, LedgerEntry } from '../state.ts';
import type { World } from '../world.ts';

const invoiceParams = {
  title: characters(1, 32, 'INVOICE_TITLE_INVALID'),
  description: characters(1, 255, 'INVOICE_DESCRIPTION_INVALID'),
  payload: bytes(128, 'INVOICE_PAYLOAD_INVALID'),
  currency: z.string(),
  prices: json(z.array(z.object({ label: z.string().min(1), amount: z.int() })).min(1)),
  provider_token: z.string().optional(),
};
const notForStars = ['max_tip_amount', 'need_shipping_address'];
const notSimulated = ['is_flexible', 'subscription_period'];

function invoiceOf(call: Call): Invoice {
  const { provider_token, ...invoice } = parse(call, invoiceParams);
  const stars = invoice.currency === 'XTR';
  if (stars === Boolean(provider_token)) throw badRequest('PAYMENT_PROVIDER_INVALID');
  if (stars && (invoice.prices.length > 1 || notForStars.some((name) => call.params[name]))) {
    throw badRequest('STARS_INVOICE_INVALID');
  }
  const unsupported = notSimulated.find((name) => call.params[name]);
  if (unsupported) throw badRequest(`the sandbox does not simulate ${unsupported}`);
  const total = invoice.prices.reduce((sum, { amount }) => sum + amount, 0);
  checkTotal(total, invoice.currency);
  return { ...invoice, total };
}

export function invoiceMethods(world: World, flood: Flood, queries: Queries) {
  function register(invoice: Invoice) {
    const slug = randomId();
    world.state.invoices[slug] = invoice;
    world.changed();
    return slug;
  }

  function transactionOf({ type, chargeId, amount, date, userId, payload }: LedgerEntry): StarTransaction {
    const { user } = knownChat(world, userId);
    const partner = { type: 'user', transaction_type: 'invoice_payment', user } as const;
    const side = type === 'payment' ? { source: { ...partner, invoice_payload: payload } } : { receiver: partner };
    return { id: chargeId, amount, date, ...side };
  }

  return {
    sendInvoice(call) {
      const invoice = invoiceOf(call);
      const { title, description, currency, total } = invoice;
      const { chat_id, reply_markup, start_parameter } = parse(call, {
        chat_id: chatId,
        reply_markup: replyMarkup,
        start_parameter: z
          .string()
          .regex(/^[\w-]{0,64}$/, 'START_PARAM_INVALID')
          .default(''),
      });
      const price = currency === 'XTR' ? `⭐${total}` : formatMoney(total, currency, 'en');
      const keyboard = keyboardOf(reply_markup, true) ?? { inline_keyboard: [[{ text: `Pay ${price}`, pay: true }]] };
      const chat = writableChat(world, chat_id);
      flood(chat_id);
      const message = append(world, chat, world.bot, {
        invoice: { title, description, start_parameter, currency, total_amount: total },
        reply_markup: keyboard,
      });
      chat.invoices[message.message_id] = register(invoice);
      world.changed();
      return message;
    },

    createInvoiceLink: (call) => `https://t.me/$${register(invoiceOf(call))}`,

    answerPreCheckoutQuery(call) {
      const { pre_checkout_query_id, ok, error_message } = parse(call, {
        pre_checkout_query_id: z.string(),
        ok: json(z.boolean()),
        error_message: z.string().optional(),
      });
      if (!ok && !error_message) throw badRequest('parameter "error_message" is required');
      return queries.preCheckout.answer(pre_checkout_query_id, ok ? {} : { error: error_message });
    },

    refundStarPayment(call) {
      const params = parse(call, {
        user_id: integer,
        telegram_payment_charge_id: z.string().min(1, 'CHARGE_ID_EMPTY'),
      });
      const payment = starEntries(world).find(
        ({ chargeId, userId }) => chargeId === params.telegram_payment_charge_id && userId === params.user_id,
      );
      returnStars(world, payment, 'refund');
      return true;
    },

    getStarTransactions(call) {
      const { offset, limit } = parse(call, {
        offset: json(z.int().min(0)).default(0),
        limit: json(z.int().min(1).max(100)).default(100),
      });
      const page = starEntries(world).slice(offset, offset + limit);
      return { transactions: page.map(transactionOf) };
    },
  } satisfies Methods;
}
