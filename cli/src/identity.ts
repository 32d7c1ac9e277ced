import type { connectTelegram } from '@tillroll/bot';
import {
  type Accounts,
  botOf,
  checkAccount,
  checkMasterKey,
  checkMode,
  type Db,
  findInstallation,
  peekStripe,
  SetupError,
  type StripeGateway,
} from '@tillroll/server';
import { Refusal } from '@tillroll/shared';
import type { Outside } from './environment.ts';
import { findMasterKey } from './master-key.ts';
import type { Surroundings } from './open.ts';

/** Refuses data that belongs to another mode, master key or one of `accounts`. It only reads, so it can go before a migration. */
export async function checkIdentity(
  { environment, now }: Surroundings,
  outside: Outside,
  db: Db,
  accounts: (keyof Accounts)[],
) {
  const installation = await findInstallation(db);
  if (!installation) return;
  checkMode(installation, !environment.outside);
  const masterKey = checkMasterKey(installation, await findMasterKey(environment));
  if (accounts.includes('bot')) checkAccount(installation, 'bot', botOf(outside.botToken));
  if (!accounts.includes('stripe') || !installation.stripe) return;
  const stripe = await peekStripe({ ...outside, now }, { db, installation, masterKey });
  checkAccount(installation, 'stripe', (await stripe?.whose()) ?? null);
}

/** For `catch`: Telegram's refusal of a call that only a bad token fails. */
export function blameToken(error: unknown): never {
  const rejected = error instanceof Refusal && error.code === 'telegram_refused';
  throw rejected ? new SetupError('Telegram rejected BOT_TOKEN.\nCopy it again from @BotFather.') : error;
}

/** The bot's `@name`, if Telegram accepts the token. */
export const botName = async (telegram: Pick<ReturnType<typeof connectTelegram>['gateway'], 'botLink'>) =>
  `@${new URL(await telegram.botLink().catch(blameToken)).pathname.slice(1)}`;

/** Whether Stripe answered. It throws if Stripe turns the key down. */
export async function tryStripeKey(stripe: StripeGateway, name = 'STRIPE_SECRET_KEY') {
  const verdict = await stripe.tryKey();
  if (verdict !== 'rejected') return verdict === 'accepted';
  throw new SetupError(`Stripe does not accept ${name}.\nCopy it again from the API keys page of Stripe's Dashboard.`);
}
