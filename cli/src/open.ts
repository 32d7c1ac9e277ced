import { connectTelegram } from '@tillroll/bot';
import {
  type Accounts,
  backUpBeforeMigration,
  createHealth,
  type Database,
  type Db,
  openDatabase,
  openShop,
  operator,
  prepareFolder,
  readSettings,
  setCurrency,
} from '@tillroll/server';
import type { Logger } from 'pino';
import type { Environment, Outside } from './environment.ts';
import { checkIdentity } from './identity.ts';
import { findMasterKey, storedMasterKey } from './master-key.ts';

export interface Surroundings {
  environment: Environment;
  now(): number;
  log: Logger;
}

/** The demo finds Telegram and Stripe at its own address, where the sandbox plays them. */
export const demoOutside = (origin: string) =>
  ({
    botToken: '7000000000:demo',
    telegramApiRoot: origin,
    publicUrl: origin,
    stripe: { secretKey: 'sk_test_demo', webhookSecrets: ['whsec_demo'], apiBase: origin },
  }) as const satisfies Outside;

export const originOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

interface Opening {
  /** Where this installation listens. */
  origin?: string;
  /** Those that must be the shop's own. Stripe has to be asked, which a short command does not wait for. */
  accounts?: (keyof Accounts)[];
}

/** Opens the database and the shop, for a command or for the server. */
export async function open(surroundings: Surroundings, opening: Opening = {}) {
  const { environment, now, log } = surroundings;
  const { origin = originOf(environment.host, environment.port), accounts = ['bot'] } = opening;
  const { dataDir, secondPlace } = environment;
  const demo = !environment.outside;
  const outside: Outside = environment.outside ?? demoOutside(origin);
  await using undo = new AsyncDisposableStack();
  async function guard(db: Db) {
    await checkIdentity(surroundings, outside, db, accounts);
    // The master key lives there, wherever the database is.
    await prepareFolder(dataDir);
  }
  async function beforeMigration(database: Database) {
    if (demo || environment.migrateWithoutBackup) return;
    await backUpBeforeMigration({ database, dataDir, secondPlace, masterKey: await findMasterKey(environment), now });
  }
  const database = await openDatabase({
    url: environment.databaseUrl,
    dataDir,
    allowPglite: demo,
    guard,
    beforeMigration,
  });
  undo.defer(database.close);
  const health = createHealth(log);
  const telegram = connectTelegram({
    token: outside.botToken,
    apiRoot: outside.telegramApiRoot,
    log,
    onReach: health.reporter('telegram'),
  });
  const masterKey = environment.masterKey ?? (await storedMasterKey(dataDir));
  const opened = await openShop({
    ...outside,
    database,
    dataDir,
    secondPlace,
    masterKey,
    privateAddresses: environment.privateAddresses,
    demo,
    // A browser cannot open the address that stands for every interface.
    localUrl: origin.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//127.0.0.1:'),
    telegram: telegram.gateway,
    model: environment.model,
    now,
    log,
    health,
  });
  undo.defer(opened.close);
  const { shop } = opened;
  if (demo && (await readSettings(shop.db)).currency === null)
    await shop.runtime.call(setCurrency, { currency: 'USD' }, operator);
  const held = undo.move();
  return { opened, shop, outside, telegram, database, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
