import { serveSandbox } from '@tillroll/sandbox';
import { Unavailable } from '@tillroll/shared';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { connectTelegram, TelegramSetupError } from '../../bot/src/index.ts';

const botToken = '7000000001:secret-of-the-test-bot';

/** The bot's link with Telegram by itself, with `store` in the place of a shop. */
async function connect({ token = botToken, publicUrl, store } = {}) {
  const sandbox = await serveSandbox({ botToken, stripeKey: 'sk_test_sandbox', stripeWebhookSecret: 'whsec_sandbox' });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const { gateway, createBot } = connectTelegram({ token, apiRoot: sandbox.origin, log, onReach() {} });
  const bot = createBot({ webhookSecret: 'secret', store, admits: () => true }, { publicUrl });
  onTestFinished(sandbox.close);
  return { sandbox, gateway, bot, logged };
}

test.for([
  ['BOT_TOKEN', { token: '7000000001:secret-but-wrong' }],
  ['PUBLIC_URL', { publicUrl: 'http://shop.example' }],
])('a rejected %s is named, and the token is not', async ([setting, options]) => {
  const { bot, sandbox } = await connect(options);
  expect(sandbox.telegram.calls()).toBe(0);
  const error = await bot.start().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TelegramSetupError);
  expect(error.message).toContain(setting);
  expect(error.message).not.toContain('secret');
});

test('polling confirms an update only once it is stored, and outlasts a second poller', async () => {
  const stored = [];
  let databaseIsAway = true;
  async function store({ message }) {
    if (databaseIsAway) throw new Error('The database is away');
    stored.push(message.text);
  }
  const { bot, sandbox, logged } = await connect({ store });
  const { telegram, people, origin } = sandbox;
  people.alice.say('before the start');
  await bot.start();
  onTestFinished(bot.lead());
  await expect.poll(() => logged.join()).toContain('The database is away');
  expect(telegram.pendingUpdates()).toBe(1);
  databaseIsAway = false;
  await expect.poll(telegram.pendingUpdates).toBe(0);

  await fetch(`${origin}/bot${botToken}/getUpdates`);
  await expect.poll(() => logged.join()).toContain('terminated by other getUpdates');
  people.alice.say('after the conflict');
  await expect.poll(() => stored).toEqual(['before the start', 'after the conflict']);
  expect(logged.join()).not.toMatch(/secret-of|Alice|before the start/);
});

test('an outage is Unavailable, with no trace of the token', async () => {
  const { gateway, sandbox } = await connect();
  await sandbox.close();
  const error = await gateway.botLink().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Unavailable);
  expect(JSON.stringify(pino.stdSerializers.err(error))).not.toContain('secret');
});

test('an invoice for an amount that Telegram does not take is refused in words for the buyer', async () => {
  const { gateway } = await connect();
  const invoice = { payment: 'a.1', title: 'Order', description: 'Tea', currency: 'USD', providerToken: '1:TEST:x' };
  await expect(gateway.createInvoiceLink({ ...invoice, amount: 1 })).rejects.toMatchObject({
    code: 'amount_out_of_range',
  });
});
