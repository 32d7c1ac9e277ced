import { hash } from 'node:crypto';
import type { Chat, TelegramCharge } from '@tillroll/server';
import type { Api } from 'grammy';
import { tooOld, unless } from './client.ts';
import {
  Charged,
  ChatUpdate,
  causeOf,
  GroupUpdate,
  groupOf,
  type Payment,
  PreCheckout,
  Refunded,
  senderOf,
} from './updates.ts';

const termsOf = (terms: Pick<Payment, 'invoice_payload' | 'total_amount' | 'currency'>) => ({
  payment: terms.invoice_payload,
  amount: terms.total_amount,
  currency: terms.currency,
});

function chargeOf(payment: Payment): TelegramCharge {
  const { currency, telegram_payment_charge_id: own, provider_payment_charge_id: providers } = payment;
  // Outside Stars, Telegram's own id can hold the payer's, which must stay out of the books.
  return { ...termsOf(payment), reference: currency === 'XTR' ? own : providers || hash('sha256', own) };
}

/** Takes an update in. Once this resolves nothing can lose it, and Telegram may be told so. */
export const createIntake = (telegram: Api, chat: Chat) => async (update: unknown) => {
  const query = PreCheckout.safeParse(update).data?.pre_checkout_query;
  if (query) {
    const refusal = await chat.preCheckout(query.from.id, termsOf(query));
    await telegram.answerPreCheckoutQuery(query.id, !refusal, { error_message: refusal }).catch(unless(tooOld));
    return;
  }
  const charged = Charged.safeParse(update).data;
  if (charged) return void (await chat.charged(chargeOf(charged.message.successful_payment), causeOf(charged)));
  const refunded = Refunded.safeParse(update).data;
  if (refunded) return void (await chat.refunded(chargeOf(refunded.message.refunded_payment), causeOf(refunded)));
  const known = ChatUpdate.safeParse(update).data;
  if (known) return chat.store(known, String(senderOf(known).id));
  const inGroup = GroupUpdate.safeParse(update).data;
  // A lane of its own, so that a group which is at its limit holds up nobody's private chat.
  if (inGroup) await chat.store(inGroup, String(senderOf(inGroup).id), groupOf(inGroup).id);
};
