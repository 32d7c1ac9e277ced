import type { Column } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { Db } from '../database/connect.ts';
import type { Model } from '../gateways/model/index.ts';
import type { Pdf } from '../gateways/pdf/index.ts';
import type { Pictures } from '../gateways/pictures/pictures.ts';
import type { Telegram } from '../gateways/telegram.ts';
import type { SendWebhook } from '../gateways/webhooks.ts';
import type { Health } from '../health.ts';
import type { Flow, LocalContext, Rule, Runtime, Tool, Vault } from '../runtime/index.ts';
import type { BackupStore } from './backups/store.ts';
import type { LiveEvent } from './news.ts';
import type { watchRestore } from './settings/restore.ts';
import type { StripeAccount } from './settings/stripe.ts';
import type { Texts } from './texts.ts';

/** What features are handed. */
export interface Shop {
  db: Db;
  vault: Vault;
  runtime: Runtime;
  now(): number;
  log: Logger;
  health: Health;
  /** Aborted when this process begins to stop. Long work gives up then, and another process starts it again. */
  stopping: AbortSignal;
  pdf: Pdf;
  /** The language model, if one is set. */
  model: Model | undefined;
  pictures: Pictures;
  stripe: StripeAccount;
  telegram: Telegram;
  sendWebhook: SendWebhook;
  texts: Texts;
  publicUrl: string | undefined;
  /** Where a browser on this machine or its network reaches the server. */
  localUrl: string;
  installation: { id: string; demo: boolean; createdAt: number };
  backups: BackupStore;
  restore: Awaited<ReturnType<typeof watchRestore>>;
  /** A key for one purpose, derived from the master key. */
  keyFor(purpose: string): Buffer;
  /** Has every feature forget a person. */
  forget: Forget;
}

/** Background work, which only the leading process does. It returns true to run again at once. */
export interface Job {
  name: string;
  everyMs: number;
  /** News that also starts it, so that `everyMs` can be long. */
  wakeOn?: LiveEvent['topic'];
  /** An indexed column of times. The earliest also starts it. */
  dueAt?: Column;
  /** It runs in every process, and also while a restore is being reviewed. */
  always?: true;
  run(): Promise<unknown>;
}

/**
 * Removes what a feature holds about a person outside the vault: rows, files, open sessions. It runs in the erasure's
 * transaction while their data can still be opened, and once more a minute later, when it cannot.
 */
type Forget = (context: LocalContext, customer: string) => Promise<unknown>;

export interface Feature {
  flows?: Flow[];
  tools?: Tool[];
  rules?: Rule[];
  jobs?: Job[];
  forget?: Forget;
}
