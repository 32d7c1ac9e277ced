import type { Logger } from 'pino';
import type { Database } from '../database/connect.ts';
import { createModel, type ModelEnvironment } from '../gateways/model/index.ts';
import { createPdf } from '../gateways/pdf/index.ts';
import { createPictures } from '../gateways/pictures/pictures.ts';
import type { Telegram } from '../gateways/telegram.ts';
import { createWebhooks } from '../gateways/webhooks.ts';
import type { Health } from '../health.ts';
import { createRuntime, createVault, deriveKey } from '../runtime/index.ts';
import { people } from './approvals/people.ts';
import { recordToolName } from './approvals/record.ts';
import { raiseIncident } from './attention/raise.ts';
import type { BackupStore } from './backups/store.ts';
import { assembleFeatures } from './features.ts';
import { beginReview } from './restores/tools.ts';
import { claimInstallation } from './settings/installation.ts';
import { watchRestore } from './settings/restore.ts';
import { type StripeEnvironment, stripeAccount } from './settings/stripe.ts';
import type { Shop } from './shop.ts';
import { createTexts } from './texts.ts';
import { readWording } from './wording/wording.ts';

export interface ShopOptions extends Pick<BackupStore, 'dataDir' | 'secondPlace'> {
  database: Database;
  masterKey: string;
  demo: boolean;
  /** Where browsers, Telegram and Stripe reach this server, with no trailing slash. */
  publicUrl: string | undefined;
  localUrl: string;
  telegram: Telegram;
  stripe: StripeEnvironment;
  model: ModelEnvironment | undefined;
  /** The addresses off the public internet that flows may send webhooks to. */
  privateAddresses: string[];
  now(): number;
  log: Logger;
  health: Health;
}

export type OpenShop = Awaited<ReturnType<typeof openShop>>;

/** The shop, ready for calls. It does no background work until it is served. */
export async function openShop(options: ShopOptions) {
  const { database, masterKey, publicUrl, telegram, now, log, health } = options;
  const installation = await claimInstallation(database.db, { ...options, now: now() });
  const keys = new Map<string, Buffer>();
  const stop = new AbortController();
  const basics = {
    db: database.db,
    vault: createVault(masterKey),
    installation,
    publicUrl,
    telegram,
    now,
    log,
    health,
  };
  const pictures = createPictures({ db: database.db });
  const shop: Shop = {
    ...basics,
    localUrl: options.localUrl,
    backups: { database, dataDir: options.dataDir, secondPlace: options.secondPlace, masterKey, now },
    restore: await watchRestore(database.db),
    stopping: stop.signal,
    model: options.model && createModel(options.model),
    pdf: createPdf({ pictures, rewording: (language) => readWording(database.db, language) }),
    pictures,
    stripe: stripeAccount(basics, options.stripe),
    sendWebhook: createWebhooks(options),
    texts: createTexts(database.db),
    keyFor(purpose) {
      const key = keys.get(purpose) ?? deriveKey(masterKey, purpose);
      keys.set(purpose, key);
      return key;
    },
    forget: (context, customer) => forget(context, customer),
    // Tools are handed the shop and the runtime is handed the tools, so this one is looked up late.
    get runtime() {
      return runtime;
    },
  };
  const { jobs, forget, ...library } = assembleFeatures(shop);
  const runtime = await createRuntime({
    ...library,
    database,
    vault: shop.vault,
    timersWait: shop.restore.inReview,
    raiseWith: raiseIncident.name,
    reportWith: recordToolName,
    people,
    now,
    log,
  });
  runtime.subscribe(({ topic, missed }) => (topic === 'shop' || missed) && shop.texts.outdate());
  await beginReview(shop);

  return {
    shop,
    jobs,
    async close() {
      stop.abort();
      await runtime.close();
      await shop.pdf.close();
    },
  };
}
