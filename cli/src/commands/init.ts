import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { connectTelegram } from '@tillroll/bot';
import { peekStripe, SetupError } from '@tillroll/server';
import { Unavailable } from '@tillroll/shared';
import { checkPort } from '../doctor/telegram.ts';
import { type Outside, readEnvironment, settingsFiles } from '../environment.ts';
import { botName, tryStripeKey } from '../identity.ts';
import { open, type Surroundings } from '../open.ts';
import { draftSettings, writeSettings } from '../settings-file.ts';
import { showKey } from './backup.ts';
import { ask, mayChange } from './init-questions.ts';
import type { Outcome } from './outcome.ts';

interface Options {
  token?: string;
  url?: string;
  stripeKey?: string;
  force: boolean;
}

type Tools = Omit<Surroundings, 'environment'>;

/** What the environment gives of these is written down too, so that the next command finds the same shop. */
const kept = ['BOT_TOKEN', 'PUBLIC_URL', 'STRIPE_SECRET_KEY', 'DATABASE_URL', 'TELEGRAM_API_ROOT', 'STRIPE_API_BASE'];

const filled = (values: Record<string, string | undefined>): Record<string, string> =>
  Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));

async function gather({ token, url, stripeKey }: Options, env: Record<string, string>) {
  const given = filled({
    ...Object.fromEntries(kept.map((name) => [name, env[name]])),
    DATA_DIR: env.DATA_DIR && resolve(env.DATA_DIR),
    ...filled({ BOT_TOKEN: token, PUBLIC_URL: url, STRIPE_SECRET_KEY: stripeKey }),
  });
  const values = given.BOT_TOKEN ? given : { ...given, ...filled(await ask()) };
  if (!values.BOT_TOKEN)
    throw new SetupError('A shop needs a bot token. Get one from @BotFather, and pass it as --token.');
  return values;
}

/** Returns the bot's name. The address is not called, because nothing answers there before the first start. */
async function tryOut(outside: Outside, { now, log }: Tools) {
  const wrongPort = outside.publicUrl && checkPort(outside.publicUrl);
  if (wrongPort) throw new SetupError(`${wrongPort.found}\n${wrongPort.mend}`);
  const { gateway } = connectTelegram({ token: outside.botToken, apiRoot: outside.telegramApiRoot, log, onReach() {} });
  const bot = await botName(gateway);
  const stripe = await peekStripe({ ...outside, now });
  if (stripe && !(await tryStripeKey(stripe))) throw new Unavailable('Stripe did not answer, so its key is unchecked');
  return bot;
}

/** Writes a real shop's settings, once Telegram and Stripe have accepted them, and shows its recovery key. */
export async function init(options: Options, tools: Tools): Promise<Outcome> {
  const file = existsSync(settingsFiles[0]) ? settingsFiles[0] : settingsFiles[1];
  if (existsSync(file) && !options.force && !(await mayChange(file)))
    throw new SetupError(`${file} exists, and was left as it is. Pass --force to change it.`);
  const env = filled(process.env);
  const values = await gather(options, env);
  const text = await draftSettings(file, values);
  const environment = readEnvironment({ ...parseEnv(text), ...env, ...values });
  const bot = environment.outside && (await tryOut(environment.outside, tools));
  await writeSettings(file, text);

  const written = `The settings of ${bot} are in ${file}`;
  await using opened = await open({ ...tools, environment }).catch((error) => {
    throw error instanceof SetupError
      ? new SetupError(`${written}, but the shop does not open yet.\n${error.message}`)
      : error;
  });
  const key = await showKey(opened.shop, false);
  const lines = [written, `Its data is in ${environment.dataDir}`, '', key.text, '', 'Next run: tillroll start'];
  return { json: { file, bot, dataDir: environment.dataDir, recoveryKey: key.json.secret }, text: lines.join('\n') };
}
