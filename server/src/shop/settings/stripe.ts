import type { Db } from '../../database/connect.ts';
import { createStripe, type StripeGateway, type StripeSettings } from '../../gateways/stripe/index.ts';
import { callOf, createVault, type Sender } from '../../runtime/index.ts';
import { reveal } from '../personal.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { claimAccount, type Installation } from './installation.ts';
import { readSettings, type Settings } from './settings.ts';

/** What the environment says about Stripe. Each key that it names wins over a stored one. */
export type StripeEnvironment = Omit<StripeSettings, 'secretKey' | 'onReach'> & { secretKey: string | undefined };

export type StripeAccount = ReturnType<typeof stripeAccount>;

/** The shop's Stripe account. Its keys are looked up on every use, so a change reaches every process at once. */
export function stripeAccount(
  shop: Pick<Shop, 'db' | 'vault' | 'installation' | 'now' | 'publicUrl' | 'health'>,
  environment: StripeEnvironment,
) {
  const connect = (secretKey: string, webhookSecrets: string[]) =>
    createStripe(
      { ...environment, secretKey, webhookSecrets, onReach: shop.health.reporter('stripe') },
      {
        installation: shop.installation.id,
        now: shop.now,
        admit: (account) => claimAccount(shop.db, 'stripe', account),
      },
    );
  const inEnvironment = {
    stripeKey: environment.secretKey !== undefined,
    stripeWebhookSecret: environment.webhookSecrets.length > 0,
  };
  let last: { references: string; gateway: StripeGateway | undefined } | undefined;

  async function open(db: Db, { stripeKey, stripeWebhookSecret }: Settings) {
    const textOf = await reveal({ db, vault: shop.vault }, [stripeKey, stripeWebhookSecret]);
    const secretKey = environment.secretKey ?? textOf(stripeKey);
    // With no public address no webhook can arrive, and Stripe has to be polled as if there were no secret.
    const stored = shop.publicUrl && textOf(stripeWebhookSecret);
    const secrets = stored && !inEnvironment.stripeWebhookSecret ? [stored] : environment.webhookSecrets;
    return secretKey === null ? undefined : connect(secretKey, secrets);
  }

  return {
    inEnvironment,
    hasKey: ({ stripeKey }: Settings) => inEnvironment.stripeKey || stripeKey !== null,

    /** Nothing while there is no key. A local tool passes its transaction. */
    async current(db = shop.db) {
      if (last && inEnvironment.stripeKey && inEnvironment.stripeWebhookSecret) return last.gateway;
      const settings = await readSettings(db);
      const references = `${settings.stripeKey} ${settings.stripeWebhookSecret}`;
      if (last?.references === references) return last.gateway;
      const gateway = await open(db, settings);
      last = { references, gateway };
      return gateway;
    },

    /** Refuses keys that the environment would override, and a secret key that Stripe does not vouch for. */
    async check({ stripeKey, stripeWebhookSecret }: Partial<Record<keyof typeof inEnvironment, string | null>>) {
      if (stripeKey && inEnvironment.stripeKey) throw refusal('set_in_environment', { name: 'STRIPE_SECRET_KEY' });
      if (stripeWebhookSecret && inEnvironment.stripeWebhookSecret)
        throw refusal('set_in_environment', { name: 'STRIPE_WEBHOOK_SECRET' });
      if (!stripeKey) return;
      const verdict = await connect(stripeKey, []).tryKey();
      if (verdict !== 'accepted') throw refusal(verdict === 'rejected' ? 'stripe_key_rejected' : 'stripe_unreachable');
    },
  };
}

/** The gateway that a shop would have, with no shop opened. With no data yet, only the environment can hold a key. */
export async function peekStripe(
  options: Pick<Shop, 'now' | 'publicUrl'> & { stripe: StripeEnvironment },
  data?: { db: Db; installation: Installation; masterKey: string },
) {
  const { stripe, now } = options;
  const health = { reporter: () => () => {}, down: () => [] };
  if (data) return stripeAccount({ ...options, ...data, health, vault: createVault(data.masterKey) }, stripe).current();
  const { secretKey } = stripe;
  return secretKey
    ? createStripe({ ...stripe, secretKey, onReach() {} }, { installation: '', now, async admit() {} })
    : undefined;
}

/** Moves the shop to the account of a key that an owner has just saved, which has its events read from the start. */
export async function followSavedKey({ stripe, runtime }: Pick<Shop, 'stripe' | 'runtime'>, sender: Sender) {
  const account = (await (await stripe.current())?.whose()) ?? null;
  await runtime.start(callOf('accounts.move', { stripe: account }), sender);
}
