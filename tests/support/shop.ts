import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSandbox } from '@tillroll/sandbox';
import { changeSettings, createLog, invitationLink, operator, replay, setCurrency } from '@tillroll/server';
import { expect, onTestFinished } from 'vitest';
import { stockCafe } from '../../cli/src/demo/cafe.ts';
import { readEnvironment } from '../../cli/src/environment.ts';
import { listen } from '../../cli/src/listen.ts';
import { serve } from '../../cli/src/serve.ts';
import { signIn } from './client.ts';
import { createTestDatabase } from './database.ts';

/** A database, a data folder and a sandbox, and the settings that make a real shop of them. All end with the test. */
export async function createWorld({
  now = Date.now,
  stripeKey = 'sk_live_sandbox',
  floodControl = true,
  stateFile,
  empty,
} = {}) {
  const database = await createTestDatabase({ empty });
  const dataDir = mkdtempSync(join(tmpdir(), 'tillroll-test-'));
  const keys = { botToken: '7000000001:secret-of-the-test-bot', stripeKey, stripeWebhookSecret: 'whsec_sandbox' };
  const sandbox = await serveSandbox({ ...keys, now, floodControl, stateFile });
  onTestFinished(async () => {
    await sandbox.close();
    rmSync(dataDir, { recursive: true, force: true });
  });
  const polling = {
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    BOT_TOKEN: keys.botToken,
    TELEGRAM_API_ROOT: sandbox.origin,
    STRIPE_SECRET_KEY: stripeKey,
    STRIPE_API_BASE: sandbox.origin,
  };
  return {
    ...database,
    sandbox,
    polling,
    /** Also points the sandbox's Stripe at that address. */
    withWebhooks(origin) {
      sandbox.stripe.setWebhookUrl(`${origin}/webhooks/stripe`);
      return { ...polling, PUBLIC_URL: origin, STRIPE_WEBHOOK_SECRET: keys.stripeWebhookSecret };
    },
  };
}

/**
 * A real shop in this process, with the real bot, against the sandbox, with an owner. It sells in dollars, and takes
 * Stripe and Stars. `cafe` gives it the demo's products, pictures, 10% tax, zone, coupon and every method.
 * `variables` are laid over its environment; a function makes them from the usual ones.
 * When the test ends, every session must replay, and no error may have been logged unless it is `expectedErrors`.
 */
export async function startShop({
  webhooks = true,
  cafe = false,
  currency = 'USD',
  settings = {},
  variables = {},
  expectedErrors = /^$/,
  ...rest
} = {}) {
  let ahead = 0;
  const now = () => Date.now() + ahead;
  const world = await createWorld({ now, ...rest });
  const listener = await listen({ host: '127.0.0.1', port: 0 });
  const { origin } = listener;
  const logged = [];
  const log = createLog({ write: (line) => logged.push(line) });
  const usual = webhooks ? world.withWebhooks(origin) : world.polling;
  const environment = readEnvironment({
    ...usual,
    ...(typeof variables === 'function' ? await variables(usual) : variables),
  });
  const running = await serve({ environment, now, log }, listener);
  onTestFinished(async () => {
    await running[Symbol.asyncDispose]();
    expect(logged.filter((line) => JSON.parse(line).level >= 50 && !expectedErrors.test(line))).toEqual([]);
    expect((await replay(world.db)).differences).toEqual([]);
  });

  const { shop } = running;
  const { telegram, stripe, people } = world.sandbox;
  if (currency) await shop.runtime.call(setCurrency, { currency }, operator);
  if (cafe) await stockCafe(shop);
  // The demo's token is a test one, which in a real shop would mark its orders as not paid.
  await shop.runtime.call(
    changeSettings,
    { ...(cafe && { providerToken: '100000:LIVE:sandbox' }), ...settings },
    operator,
  );

  /** The API as one of the sandbox's people, who first takes a role if one is given. */
  async function as(person, role) {
    const client = await signIn(origin, person);
    if (!role) return client;
    const token = new URL(await invitationLink(shop, role, operator)).searchParams.get('start').replace('join-', '');
    await client.post('/me/invitation', { token });
    return client;
  }

  let lastId = 7_200_000_000;
  /** Somebody new, who has let the bot write to them. */
  function newcomer(role, profile = {}) {
    const person = telegram.user({
      id: ++lastId,
      first_name: `Guest ${lastId % 1000}`,
      language_code: 'en',
      ...profile,
    });
    person.allowWriting();
    return as(person, role);
  }

  people.owner.allowWriting();
  return {
    ...{ origin, shop, logged, now, as, newcomer, telegram, stripe, people },
    sql: world.sql,
    sandbox: world.sandbox,
    /** The settings of this shop, for commands. */
    env: world.polling,
    owner: await as(people.owner, 'owner'),
    /** Moves the clock of shop and sandbox on, and waits for the timers that fall due. */
    async skip(ms) {
      await shop.runtime.settle();
      ahead += ms;
      await shop.runtime.settle();
    },
  };
}
