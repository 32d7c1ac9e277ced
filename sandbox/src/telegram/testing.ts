import { Bot } from 'grammy';
import { onTestFinished } from 'vitest';
import { type SandboxOptions, serveSandbox } from '../index.ts';

export const botToken = '4242:TEST';

/** A served sandbox with a clock to move, real grammY pointed at it, and a person who has written once. */
export async function setUp(options: Partial<SandboxOptions> = {}) {
  const clock = { time: Date.now() };
  const keys = { botToken, stripeKey: 'sk_test_sandbox', stripeWebhookSecret: 'whsec_sandbox' };
  const sandbox = await serveSandbox({ ...keys, now: () => clock.time, ...options });
  const bot = new Bot(botToken, { client: { apiRoot: sandbox.origin } });
  const { alice } = sandbox.people;
  alice.say('hello');
  onTestFinished(async () => {
    if (bot.isRunning()) await bot.stop();
    await sandbox.close();
  });
  return { ...sandbox, clock, bot, api: bot.api, alice };
}
