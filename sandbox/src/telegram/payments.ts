import { randomBytes } from 'node:crypto';
import { append, knownChat, sendToBot } from './chats.ts';
import { badRequest } from './errors.ts';
import type { Queries } from './queries.ts';
import type { Chat, Invoice, LedgerEntry } from './state.ts';
import { enqueue } from './updates.ts';
import type { World } from './world.ts';

export type PaymentResult = { status: 'paid'; chargeId: string } | { status: 'failed'; error: string };

export const randomId = () => randomBytes(18).toString('base64url');

export const invoiceBySlug = ({ state }: World, slug: string) =>
  Object.hasOwn(state.invoices, slug) ? state.invoices[slug] : undefined;

/** Asks the bot, then charges. Nothing marks an invoice as paid: only the bot can refuse a second payment. */
export async function pay(world: World, queries: Queries, chat: Chat, invoice: Invoice): Promise<PaymentResult> {
  const { user } = chat;
  const terms = { currency: invoice.currency, total_amount: invoice.total, invoice_payload: invoice.payload };
  const answer = await queries.preCheckout.ask((id) =>
    enqueue(world, user.id, 'pre_checkout_query', { id, from: user, ...terms }),
  );
  if (!answer) return { status: 'failed', error: 'The bot did not answer in time.' };
  if (answer.error) return { status: 'failed', error: answer.error };
  const chargeId = charge(world, chat, invoice);
  if (world.faults.payTwice) charge(world, chat, invoice);
  return { status: 'paid', chargeId };
}

function charge(world: World, chat: Chat, { currency, total, payload }: Invoice) {
  const entry: LedgerEntry = {
    type: 'payment',
    chargeId: `stx${randomId()}`,
    providerChargeId: `${chat.user.id}_${world.state.ledger.length + 1}`,
    userId: chat.user.id,
    currency,
    amount: total,
    payload,
    date: world.unixTime(),
  };
  world.state.ledger.push(entry);
  const content = { successful_payment: { ...detailsOf(entry), provider_payment_charge_id: entry.providerChargeId } };
  if (world.faults.losePaymentUpdates) append(world, chat, chat.user, content);
  else sendToBot(world, chat, content);
  return entry.chargeId;
}

export const starEntries = ({ state }: World) => state.ledger.filter(({ currency }) => currency === 'XTR');

export const isReturned = ({ state }: World, payment: LedgerEntry) =>
  state.ledger.some(({ type, chargeId }) => type !== 'payment' && chargeId === payment.chargeId);

/** Gives a Stars payment back whole, at the bot's wish or an app store's. */
export function returnStars(world: World, payment: LedgerEntry | undefined, type: 'refund' | 'chargeback') {
  if (!payment) throw badRequest('CHARGE_NOT_FOUND');
  if (isReturned(world, payment)) throw badRequest('CHARGE_ALREADY_REFUNDED');
  world.state.ledger.push({ ...payment, type, date: world.unixTime() });
  sendToBot(world, knownChat(world, payment.userId), { refunded_payment: detailsOf(payment) });
}

function detailsOf({ currency, amount, payload, chargeId }: LedgerEntry) {
  return { currency, total_amount: amount, invoice_payload: payload, telegram_payment_charge_id: chargeId };
}
