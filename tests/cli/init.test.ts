import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { freeAddress, scratchFolder, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

const earlier = `# Mine\nMASTER_KEY=${'k'.repeat(32)}\nexport BOT_TOKEN = 1:old\n`;

/** The working folder has a settings file, so that the checkout's own is never written. */
async function prepare() {
  const { BOT_TOKEN: token, STRIPE_SECRET_KEY: key, ...rest } = (await createWorld()).polling;
  const cwd = scratchFolder();
  const file = join(cwd, '.env');
  writeFileSync(file, earlier);
  const init = (more, ...args) => tillroll({ ...rest, cwd, input: '', ...more }, 'init', ...args);
  return { token, key, file, init, read: () => readFileSync(file, 'utf8') };
}

test('it changes an existing file only when forced, and keeps the other lines', async () => {
  const { token, key, file, init, read } = await prepare();
  expect(await init({}, '--token', token)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(read()).toBe(earlier);

  const DATA_DIR = join(scratchFolder(), "Bob's #1 $& shop");
  const { json } = await init({ DATA_DIR }, '--token', token, '--stripe-key', key, '--force', '--json');
  expect(json).toMatchObject({
    file,
    bot: expect.stringMatching(/^@\w+bot$/i),
    recoveryKey: expect.stringMatching(/^AGE-SECRET-KEY-1/),
  });
  expect(parseEnv(read())).toMatchObject({
    MASTER_KEY: 'k'.repeat(32),
    BOT_TOKEN: token,
    STRIPE_SECRET_KEY: key,
    DATA_DIR,
  });
  expect(read()).toMatch(/^# Mine\n/);
  expect(read()).not.toContain('1:old');
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('it reads piped answers in the order of its questions', async () => {
  const { token, key, init, read } = await prepare();
  const { origin } = await freeAddress();
  expect(await init({ input: ` ${token} \r\n${origin}\r\n${key}` }, '--force')).toMatchObject({ code: 0 });
  expect(parseEnv(read())).toMatchObject({ BOT_TOKEN: token, PUBLIC_URL: origin, STRIPE_SECRET_KEY: key });
});

test('it writes nothing that is missing, malformed, rejected or unchecked', async () => {
  const { token, init, read } = await prepare();
  const { origin } = await freeAddress();
  for (const [more, args, said] of [
    [{}, [], 'needs a bot token'],
    [{}, ['--token', 'hunter2'], 'BOT_TOKEN must be'],
    [{}, ['--token', '1:hunter2'], 'Telegram rejected BOT_TOKEN'],
    [{ TELEGRAM_API_ROOT: origin }, ['--token', token], 'Telegram did not answer'],
    [{}, ['--token', token, '--url', 'https://127.0.0.1:3000'], 'port 3000'],
    [{}, ['--token', token, '--stripe-key', 'sk_live_hunter2'], 'Stripe does not accept'],
  ]) {
    const result = await init(more, '--force', ...args);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(said) });
    expect(result.stderr).not.toContain('hunter2');
  }
  expect(read()).toBe(earlier);
});
