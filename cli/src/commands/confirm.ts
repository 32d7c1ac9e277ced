import {
  type Accounts,
  botOf,
  changeSettings,
  isServed,
  moveAccounts,
  operator,
  SetupError,
  type Shop,
} from '@tillroll/server';
import { botName, tryStripeKey } from '../identity.ts';
import { open, type Surroundings } from '../open.ts';
import type { Outcome } from './outcome.ts';

async function confirmBot(shop: Shop, token: string) {
  const name = await botName(shop.telegram);
  const bot = botOf(token);
  const { moved } = await shop.runtime.call(moveAccounts, { bot }, operator);
  const next = `The shop now belongs to ${name}. Everybody must write to it before it can write to them.
Link the staff group and save a provider token again, if you use them. Stars paid to the old bot can be refunded only through it.`;
  return { json: { bot, moved }, text: moved ? next : `The shop belongs to ${name} already.` };
}

async function confirmStripe(shop: Shop) {
  const gateway = await shop.stripe.current();
  if (!gateway) throw new SetupError('The shop has no Stripe key, so there is nothing to confirm.');
  const stripe = (await tryStripeKey(gateway, 'the key')) && (await gateway.whose());
  if (!stripe) throw new SetupError('Stripe did not say whose key this is. Check the network, and try again.');
  const { moved } = await shop.runtime.call(moveAccounts, { stripe }, operator);
  if (moved) await shop.runtime.call(changeSettings, { stripeWebhookSecret: null }, operator);
  const next = `The shop now takes payments into ${stripe}. Add its webhook there, and give the shop the new signing secret.
Refund earlier payments in the old account's Dashboard: the shop can no longer see them.`;
  return { json: { stripe, moved }, text: moved ? next : `The shop uses ${stripe} already.` };
}

/** Moves the shop to the bot or the Stripe account that its settings now name. */
export async function confirm(surroundings: Surroundings, which: keyof Accounts): Promise<Outcome> {
  await using opened = await open(surroundings, { accounts: [] });
  if (await isServed(opened.shop.db)) throw new SetupError('The shop is running with its old settings. Stop it first.');
  return await (which === 'bot' ? confirmBot(opened.shop, opened.outside.botToken) : confirmStripe(opened.shop));
}
