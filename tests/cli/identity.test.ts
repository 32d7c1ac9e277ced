import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSandbox } from '@tillroll/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { freeAddress, scratchFolder, startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

/** Another Telegram and Stripe, and the settings that lead to each. */
async function elsewhere({ botToken = '7000000002:other', stripeKey = 'sk_live_other', stripeAccount }) {
  const sandbox = await serveSandbox({ botToken, stripeKey, stripeAccount, stripeWebhookSecret: 'whsec_other' });
  onTestFinished(sandbox.close);
  const bot = { BOT_TOKEN: botToken, TELEGRAM_API_ROOT: sandbox.origin };
  return { sandbox, bot, stripe: { STRIPE_SECRET_KEY: stripeKey, STRIPE_API_BASE: sandbox.origin } };
}

async function shopThatHasRun() {
  const world = await createWorld();
  const server = await startServer(world.polling);
  await takeOwnership(server, world.sandbox);
  await server.stop();
  return world;
}

test('a start with the wrong master key, bot or Stripe account migrates nothing and leaves no trace', async () => {
  const { polling, sql, withWebhooks } = await shopThatHasRun();
  const other = await elsewhere({ stripeAccount: 'acct_other' });
  const restricted = await elsewhere({ stripeKey: 'rk_live_other', stripeAccount: 'acct_other' });
  // As if a newer version were starting.
  await sql`drop schema drizzle cascade`;
  const before = await sql`select * from installation`;
  const emptyFolder = scratchFolder();
  const { origin, PORT } = await freeAddress();
  for (const [wrong, said] of [
    [{ MASTER_KEY: 'x'.repeat(32) }, 'is not the key that this database was made with'],
    [{ DATA_DIR: emptyFolder }, 'DATA_DIR has no master.key'],
    [other.bot, 'tillroll confirm bot'],
    [other.stripe, 'tillroll confirm stripe'],
    [restricted.stripe, 'tillroll confirm stripe'],
  ]) {
    const result = await tillroll({ ...withWebhooks(origin), PORT, ...wrong }, 'start');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(said) });
  }
  expect(await sql`select from pg_namespace where nspname = 'drizzle'`).toHaveLength(0);
  expect(await sql`select * from installation`).toEqual(before);
  expect(readdirSync(emptyFolder)).toEqual([]);
  expect(other.sandbox.telegram.state.webhook).toBeUndefined();
  expect((await tillroll({ ...polling, ...other.bot }, 'owner-link')).stderr).toContain('tillroll confirm bot');
});

test('a new token of the same bot and a new key of the same account just work, and so does an outage', async () => {
  const { polling } = await shopThatHasRun();
  const { sandbox, bot, stripe } = await elsewhere({ botToken: '7000000001:rotated' });
  const server = await startServer({ ...polling, ...bot, ...stripe });
  expect(await (await signIn(server.origin, sandbox.people.owner)).get('/me')).toMatchObject({ role: 'owner' });
  await server.stop();
  const { origin } = await freeAddress();
  const cutOff = await startServer({ ...polling, TELEGRAM_API_ROOT: origin, STRIPE_API_BASE: origin });
  expect((await fetch(`${cutOff.origin}/healthz`)).status).toBe(200);
});

test("another account's key that came during an outage makes no payment once Stripe is back, until it is confirmed", async () => {
  const { polling, sandbox, sql } = await shopThatHasRun();
  const other = await elsewhere({ stripeAccount: 'acct_other' });
  const settings = { ...polling, ...other.stripe, PORT: (await freeAddress()).PORT };
  const { faults, state } = other.sandbox.stripe;
  faults.set('outage');
  const server = await startServer(settings);
  faults.clear();
  const owner = await signIn(server.origin, sandbox.people.owner);
  await owner.put(`/cart/items/${await owner.addProduct()}`, { quantity: 1 });
  const { id } = await owner.post('/orders', { method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: 1000 });
  const failures = () => sql`select entry->'event'->>'reason' as reason from journal where session like 'payment:%'`;
  await expect
    .poll(failures)
    .toContainEqual({ reason: expect.stringContaining('another Stripe account (acct_other)') });
  expect(state.checkouts).toEqual({});
  await server.stop();

  await tillroll(settings, 'confirm', 'stripe');
  await startServer(settings);
  await owner.waitFor(id, { paymentUrl: expect.stringContaining(other.sandbox.origin) });
});

test('a mistyped first token does not tie the shop to its bot', async () => {
  const { polling } = await createWorld();
  expect(await tillroll({ ...polling, BOT_TOKEN: '1:mistyped' }, 'start')).toMatchObject({ code: 1 });
  expect((await startServer(polling)).joinCode).toBeDefined();
});

test("a confirmed bot starts with nothing of the old one's, and the old one is no longer heard", async () => {
  const { polling, sql, sandbox: old, withWebhooks } = await shopThatHasRun();
  const { origin, PORT } = await freeAddress();
  const settings = { ...withWebhooks(origin), PORT };
  await tillroll(polling, 'settings', 'set', 'providerToken', '1:LIVE:old');
  await (await startServer(settings)).stop();
  await sql`insert into sweeps values ('stars', 7)`;
  await sql`insert into chat_cards values ('chat', 'order', 5, 0)`;
  await sql`insert into staff_group values (1, -5, 'title', true)`;
  await sql`update customers set cart_message = 5`;

  const { sandbox, bot } = await elsewhere({});
  const refused = await tillroll({ ...settings, ...bot, BOT_TOKEN: '3:mistyped' }, 'confirm', 'bot');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('rejected BOT_TOKEN') });
  const confirm = async () => (await tillroll({ ...settings, ...bot }, 'confirm', 'bot', '--json')).json;
  expect(await confirm()).toEqual({ bot: '7000000002', moved: true });
  const left = await sql`
    select from sweeps where provider = 'stars' union all select from chat_cards union all select from staff_group
    union all select from seen_updates union all select from customers where cart_message is not null
    union all select from settings where chosen ->> 'providerToken' is not null`;
  expect(left).toHaveLength(0);
  expect(await confirm()).toMatchObject({ moved: false });

  await startServer({ ...settings, ...bot });
  sandbox.people.alice.say('/start');
  await sandbox.people.alice.sees('Welcome');
  const headers = { 'X-Telegram-Bot-Api-Secret-Token': old.telegram.state.webhook.secret };
  expect((await fetch(`${origin}/webhooks/telegram`, { method: 'POST', body: '{}', headers })).status).toBe(401);
});

test('a rule on the staff group or on settings binds a move to another bot, which would change both', async () => {
  const { polling, sql } = await shopThatHasRun();
  const { bot } = await elsewhere({});
  const file = join(scratchFolder(), 'policy.json');
  for (const tool of ['group.unlink', 'settings.change']) {
    writeFileSync(file, JSON.stringify({ rules: [{ id: 'keep', tools: [tool], effect: 'deny' }] }));
    expect(await tillroll(polling, 'policy', 'set', file)).toMatchObject({ code: 0 });
    expect(await tillroll({ ...polling, ...bot }, 'confirm', 'bot')).toMatchObject({ code: 1 });
  }
  expect(await sql`select bot from installation`).toEqual([{ bot: '7000000001' }]);
  await tillroll(polling, 'policy', 'restore', '0');
  expect(await tillroll({ ...polling, ...bot }, 'confirm', 'bot')).toMatchObject({ code: 0 });
});

test("a confirmed Stripe account has its events read from the start, without the old one's signing secret", async () => {
  const { polling, sql } = await shopThatHasRun();
  await tillroll(polling, 'settings', 'set', 'stripeWebhookSecret', 'whsec_old');
  await sql`insert into sweeps values ('stripe', 7) on conflict do nothing`;
  const moved = { ...polling, ...(await elsewhere({ stripeAccount: 'acct_other' })).stripe };
  expect((await tillroll(moved, 'confirm', 'stripe', '--json')).json).toEqual({ stripe: 'acct_other', moved: true });
  expect(await sql`select from sweeps where provider = 'stripe'`).toHaveLength(0);
  expect((await tillroll(moved, 'settings', 'list', '--json')).json.stripeWebhookSecret).toBeNull();
  const server = await startServer(moved);
  expect((await tillroll(polling, 'confirm', 'stripe')).stderr).toContain('Stop it first');
  await server.stop();
  expect((await tillroll(polling, 'start')).stderr).toContain('tillroll confirm stripe');
});

test('a key that an owner saves needs no confirmation, whichever account it has', async () => {
  const { polling } = await shopThatHasRun();
  const { stripe } = await elsewhere({ stripeAccount: 'acct_other' });
  const saved = { ...polling, ...stripe, STRIPE_SECRET_KEY: '' };
  await tillroll(saved, 'settings', 'set', 'stripeKey', stripe.STRIPE_SECRET_KEY);
  await (await startServer(saved)).stop();
  expect((await tillroll(polling, 'start')).stderr).toContain("than this shop's (acct_other)");
});
