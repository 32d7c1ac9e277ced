import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { SetupError } from '@tillroll/server';
import { z } from 'zod';

/** The checkout, or the installed package, which has the same layout. */
export const checkout = resolve(import.meta.dirname, '../..');

/** An upgrade replaces the package's folder, so nothing may be kept in it. */
const isInstalled = !existsSync(join(checkout, 'pnpm-workspace.yaml'));

const configFolder = () => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'tillroll');

/** The first wins over the second, and the environment over both. */
export const settingsFiles = [resolve('.env'), join(isInstalled ? configFolder() : checkout, '.env')] as const;

export const isLoopback = (host: string) => ['localhost', '127.0.0.1', '::1', '[::1]'].includes(host);

const address = (what: string, fits: (url: URL) => boolean = () => true) =>
  z
    .string()
    .refine((value) => {
      const url = URL.parse(value);
      return url !== null && /^https?:$/.test(url.protocol) && !url.search && !url.hash && !url.username && fits(url);
    }, `must be ${what}`)
    .transform((value) => new URL(value).href.replace(/\/+$/, ''));

const isBucket = (url: URL | null) =>
  url !== null &&
  /^https?:$/.test(url.protocol) &&
  /^(\/[\w.-]+)+\/?$/.test(url.pathname) &&
  url.href === url.origin + url.pathname;

const schema = z
  .object({
    PORT: z.string().refine((port) => /^\d+$/.test(port) && Number(port) < 65_536, 'must be a number from 0 to 65535'),
    HOST: z.string(),
    DATA_DIR: z.string(),
    DATABASE_URL: z.string(),
    MASTER_KEY: z.string().min(32, 'must be at least 32 random characters, such as `openssl rand -hex 32` gives'),
    BOT_TOKEN: z.string().regex(/^\d+:[\w-]+$/, 'must be the token from @BotFather, which looks like 123456:ABC-def'),
    PUBLIC_URL: address(
      'an https:// address with no path, such as https://shop.example.com',
      (url) => url.pathname === '/' && (url.protocol === 'https:' || isLoopback(url.hostname)),
    ),
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^[sr]k_(live|test)_\w+$/, 'must be a secret key, which starts with sk_live_ or sk_test_'),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_[^\s,]+(\s*,\s*whsec_[^\s,]+)*$/, 'must be a signing secret, which starts with whsec_'),
    METRICS_TOKEN: z.string().regex(/^\S{16,}$/, 'must be at least 16 random characters, with no spaces'),
    LLM_BASE_URL: address('an http:// or https:// address, such as https://api.openai.com/v1'),
    LLM_API_KEY: z.string().regex(/^[!-~]+$/, 'must be a key, with no spaces'),
    LLM_MODEL: z.string(),
    WEBHOOK_PRIVATE_ADDRESSES: z
      .string()
      .transform((list) => list.split(/\s*,\s*/))
      .refine((all) => all.every(isIP), 'must be IP addresses with commas between them, such as 127.0.0.1,10.0.0.5'),
    BACKUP_TO: z
      .string()
      .refine(
        (place) => isAbsolute(place) || isBucket(URL.parse(place)),
        "must be a folder's full path, or a bucket's address such as https://s3.example.com/bucket",
      ),
    BACKUP_S3_KEY_ID: z.string(),
    BACKUP_S3_SECRET: z.string(),
    BACKUP_S3_REGION: z.string(),
    MIGRATE_WITHOUT_BACKUP: z.literal('yes', 'must be "yes", or unset'),
    TELEGRAM_API_ROOT: address('an http:// or https:// address'),
    STRIPE_API_BASE: address('an http:// or https:// address with no path', (url) => url.pathname === '/'),
  })
  .partial();

type Given = z.infer<typeof schema>;

/** What is wrong with one setting's value, if anything. */
export function problemWith(name: keyof Given, value: string) {
  const fault = schema.shape[name].safeParse(value.trim()).error?.issues[0]?.message;
  return fault && `It ${fault}.`;
}

const onlyForRealShops = [
  'PUBLIC_URL',
  'STRIPE_SECRET_KEY',
  'STRIPE_WEBHOOK_SECRET',
  'TELEGRAM_API_ROOT',
  'STRIPE_API_BASE',
] as const;

function contradictions(given: Given) {
  if (given.BOT_TOKEN) {
    return given.STRIPE_WEBHOOK_SECRET && !given.STRIPE_SECRET_KEY
      ? ['STRIPE_SECRET_KEY is missing, though STRIPE_WEBHOOK_SECRET is set.']
      : [];
  }
  return [
    ...onlyForRealShops
      .filter((name) => given[name])
      .map(
        (name) =>
          `${name} is set but BOT_TOKEN is missing. Set BOT_TOKEN for a real shop, or unset ${name} for the demo.`,
      ),
    ...(isLoopback(given.HOST ?? 'localhost')
      ? []
      : ['HOST must be a loopback address in the demo, where anyone can act as the owner.']),
  ];
}

/** How a shop reaches Telegram and Stripe, and how they reach it. */
export interface Outside {
  botToken: string;
  telegramApiRoot: string | undefined;
  publicUrl: string | undefined;
  stripe: { secretKey: string | undefined; webhookSecrets: string[]; apiBase: string | undefined };
}

function outsideOf(given: Given): Outside | undefined {
  const { BOT_TOKEN: botToken, STRIPE_SECRET_KEY: secretKey } = given;
  if (!botToken) return undefined;
  const webhookSecrets = given.STRIPE_WEBHOOK_SECRET?.split(/\s*,\s*/) ?? [];
  const stripe = { secretKey, webhookSecrets, apiBase: given.STRIPE_API_BASE };
  return { botToken, telegramApiRoot: given.TELEGRAM_API_ROOT, publicUrl: given.PUBLIC_URL, stripe };
}

function modelOf({ LLM_BASE_URL: baseUrl, LLM_API_KEY: apiKey, LLM_MODEL: name }: Given) {
  if (baseUrl && name) return { baseUrl, apiKey, name };
  if (baseUrl || apiKey || name)
    throw new SetupError(`${baseUrl ? 'LLM_MODEL' : 'LLM_BASE_URL'} is missing, though another LLM_ setting is given.`);
  return undefined;
}

function secondPlaceOf(given: Given) {
  const { BACKUP_TO: url, BACKUP_S3_KEY_ID: accessKeyId, BACKUP_S3_SECRET: secretAccessKey } = given;
  if (!url || isAbsolute(url)) return url;
  if (!accessKeyId || !secretAccessKey)
    throw new SetupError('BACKUP_TO is a bucket, so BACKUP_S3_KEY_ID and BACKUP_S3_SECRET must be set too.');
  return { url, accessKeyId, secretAccessKey, region: given.BACKUP_S3_REGION };
}

function dataFolder(env: NodeJS.ProcessEnv, demo: boolean) {
  if (demo && !isInstalled) return join(checkout, '.demo');
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(env.XDG_DATA_HOME || join(homedir(), usual), demo ? 'tillroll-demo' : 'tillroll');
}

export type Environment = ReturnType<typeof readEnvironment>;

/** The settings, checked once. An empty one is unset. Without `outside`, this is the demo. */
export function readEnvironment(env: NodeJS.ProcessEnv) {
  const { data: given = {}, error } = schema.safeParse(
    Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined])),
  );
  const problems = error?.issues.map(({ path, message }) => `${String(path[0])} ${message}.`) ?? contradictions(given);
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  const outside = outsideOf(given);
  return {
    outside,
    model: modelOf(given),
    port: Number(given.PORT ?? 3000),
    host: given.HOST ?? '127.0.0.1',
    dataDir: resolve(given.DATA_DIR ?? dataFolder(env, !outside)),
    databaseUrl: given.DATABASE_URL,
    masterKey: given.MASTER_KEY,
    secondPlace: secondPlaceOf(given),
    migrateWithoutBackup: given.MIGRATE_WITHOUT_BACKUP === 'yes',
    metricsToken: given.METRICS_TOKEN,
    privateAddresses: given.WEBHOOK_PRIVATE_ADDRESSES ?? [],
  };
}
