import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { doctor } from '../../cli/src/doctor/doctor.ts';
import { readEnvironment } from '../../cli/src/environment.ts';
import { listen } from '../../cli/src/listen.ts';
import { freeAddress, scratchFolder, tillroll } from '../support/process.ts';
import { createWorld, startShop } from '../support/shop.ts';

/** Each check's status, finding and advice as one line, by name. */
async function examine(settings, now = Date.now) {
  const { json } = await doctor({ environment: readEnvironment(settings), now, log: console });
  return Object.fromEntries(json.checks.map(({ name, status, found, mend }) => [name, `${status}: ${found} ${mend}`]));
}

async function runningShop() {
  const world = await startShop();
  return { ...world, env: { ...world.env, PUBLIC_URL: world.origin, STRIPE_WEBHOOK_SECRET: 'whsec_sandbox' } };
}

test('a running shop has no problem, and the report repeats no secret', async () => {
  const { env } = await runningShop();
  const { code, json, stdout } = await tillroll(env, 'doctor', '--json');
  expect({ code, ok: json.ok }).toEqual({ code: 0, ok: true });
  const fine = json.checks.filter(({ status }) => status === 'ok').map(({ name }) => name);
  // The tests' database runs without fsync, and the recovery key is still here. Those are warnings.
  expect(fine).toEqual(['token', 'webhook', 'address', 'stripe key', 'stripe events', 'master key', 'clock', 'disk']);
  for (const secret of [env.BOT_TOKEN, env.STRIPE_SECRET_KEY, env.DATABASE_URL]) expect(stdout).not.toContain(secret);
});

test('each wrong setting is found, with how to mend it', async () => {
  const { env } = await runningShop();
  const { origin: nowhere, PORT } = await freeAddress();
  const stranger = await listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(stranger.close);
  stranger.serve(() => new Response('Welcome to nginx'));
  for (const [wrong, name, said] of [
    [{ BOT_TOKEN: '7000000001:revoked' }, 'token', /^problem.*@BotFather/],
    [{ TELEGRAM_API_ROOT: nowhere }, 'token', /^problem.*network/],
    [{ PUBLIC_URL: '' }, 'webhook', /^problem.*another webhook.*restart/],
    [{ PUBLIC_URL: nowhere }, 'address', /^problem.*ECONNREFUSED.*Start the shop/],
    [{ PUBLIC_URL: stranger.origin }, 'address', /^problem.*not as a ready shop/],
    [{ PUBLIC_URL: 'https://127.0.0.1:444' }, 'address', /^problem.*port 444/],
    [{ PUBLIC_URL: nowhere }, 'stripe events', /^problem.*no enabled endpoint.*charge\.refunded/],
    [{ STRIPE_WEBHOOK_SECRET: '' }, 'stripe events', /^warning.*signing secret/],
    [{ STRIPE_SECRET_KEY: 'sk_live_revoked' }, 'stripe key', /^problem.*Dashboard/],
    [{ STRIPE_API_BASE: nowhere }, 'stripe key', /^problem.*does not answer/],
    [{ DATABASE_URL: `postgres://shop@127.0.0.1:${PORT}/shop` }, 'database', /^problem.*PostgreSQL is running/],
    [{ MASTER_KEY: 'x'.repeat(32) }, 'master key', /^problem.*Put the right key back/],
    [{ DATA_DIR: join(env.DATA_DIR, 'master.key') }, 'disk', /^problem.*not a folder/],
  ])
    expect((await examine({ ...env, ...wrong }))[name], JSON.stringify(wrong)).toMatch(said);
});

test('it finds a slow clock, missing Stripe events, and data that belongs to other accounts', async () => {
  const { env, stripe, origin, sql } = await runningShop();
  stripe.setWebhookUrl(`${origin}/webhooks/stripe`, ['checkout.session.completed']);
  await sql`update installation set bot = '5', stripe = 'acct_old'`;
  expect(await examine(env, () => Date.now() - 600_000)).toMatchObject({
    clock: expect.stringMatching(/^problem: It is \d+ seconds behind/),
    token: expect.stringMatching(/^problem.*confirm bot/),
    'stripe key': expect.stringMatching(/^problem.*confirm stripe/),
  });
  await sql`update installation set stripe = null`;
  expect((await examine(env))['stripe events']).toMatch(
    /^problem.*add to it: checkout.session.async_payment_succeeded/,
  );
});

test('it warns while backups would be lost with the machine, and fails when they are overdue', async () => {
  const { env } = await runningShop();
  expect((await examine(env)).backups).toMatch(/^warning.*tillroll backup key\n.*BACKUP_TO/);
  expect((await examine(env, () => Date.now() + 48 * 3600_000)).backups).toMatch(/^problem.*no recent backup/);
});

test('before the first start it makes no database, key or webhook', async () => {
  const { polling, sandbox, withWebhooks } = await createWorld();
  const DATA_DIR = join(scratchFolder(), 'data');
  const found = await examine({ ...withWebhooks((await freeAddress()).origin), DATA_DIR, DATABASE_URL: '' });
  expect(found).toMatchObject({
    database: expect.stringMatching(/^ok: None yet/),
    webhook: expect.stringMatching(/^warning/),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
  await examine(polling);
  expect(readdirSync(polling.DATA_DIR)).toEqual([]);
  expect(sandbox.telegram.state.webhook).toBeUndefined();
});

test('with no token it fails, and points at init', async () => {
  const result = await tillroll({ DATA_DIR: scratchFolder() }, 'doctor');
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('tillroll init') });
});
