import { hash } from 'node:crypto';
import type { Chat, TelegramCharge } from '@tillroll/server';
import type { Api } from 'grammy';
import { tooOld, unless } from './client.ts';
import type { Excuse } from './excuse.ts';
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

async function receive(telegram: Api, chat: Chat, excuse: Excuse, update: unknown) {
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
  const inGroup = known ? undefined : GroupUpdate.safeParse(update).data;
  const sender = known ? senderOf(known) : inGroup && senderOf(inGroup);
  const wanted = known ?? inGroup;
  if (!wanted || !sender) return;
  // That the bot was blocked or let back in is said only once, so it is never dropped.
  if (!('my_chat_member' in wanted) && !chat.admits(String(sender.id))) return void excuse(update, 'too_many_requests');
  // A group's is a lane of its own, so that a group which is at its limit holds up nobody's private chat.
  await chat.store(wanted, String(sender.id), inGroup && groupOf(inGroup).id);
}

/** Takes updates in. Once this resolves nothing can lose them, and Telegram may be told so. */
export const createIntake = (telegram: Api, chat: Chat, excuse: Excuse) => async (updates: unknown[]) => {
  const take = (update: unknown) => receive(telegram, chat, excuse, update);
  // A pre-checkout query has ten seconds to live, so it waits for no other update.
  const { urgent = [], usual = [] } = Object.groupBy(updates, (one) =>
    PreCheckout.safeParse(one).success ? 'urgent' : 'usual',
  );
  async function takeInOrder() {
    for (const [index, update] of usual.entries()) {
      await take(update).catch((error) => {
        for (const waiting of usual.slice(index)) excuse(waiting, 'answer_delayed');
        throw error;
      });
    }
  }
  const results = await Promise.allSettled([...urgent.map(take), takeInOrder()]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
};
