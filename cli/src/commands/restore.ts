import { existsSync } from 'node:fs';
import {
  actOnStep,
  checkBackup,
  describeReview,
  finishReview,
  keyThatFits,
  loadBackup,
  operator,
  prepareFolder,
  type ReviewStep,
  reachDatabase,
  recoveryKeyPath,
  SetupError,
  type Shop,
  setRole,
} from '@tillroll/server';
import { Refusal } from '@tillroll/shared';
import { findMasterKey, replaceMasterKey } from '../master-key.ts';
import { open, type Surroundings } from '../open.ts';
import { readKey } from './backup.ts';
import type { Outcome } from './outcome.ts';

interface Options {
  key?: string;
  check: boolean;
  yes: boolean;
  save: boolean;
}

export async function restore(surroundings: Surroundings, file: string, options: Options): Promise<Outcome> {
  const { environment, now } = surroundings;
  const { dataDir, secondPlace, databaseUrl } = environment;
  if (!options.key && !existsSync(recoveryKeyPath(dataDir)))
    throw new SetupError('Pass --key with a file that holds the recovery key, or "--key -" to type it in.');
  const backup = await checkBackup(file, await readKey(options.key ?? recoveryKeyPath(dataDir)));
  const { shop: whose, madeAt } = backup.header;
  const made = new Date(madeAt).toISOString();
  if (options.check) return { json: { madeAt }, text: `The backup of ${made} is whole, and this key opens it.` };

  if (whose.demo !== !environment.outside)
    throw new SetupError(whose.demo ? 'This is a backup of the demo.' : "This is a real shop's backup. Set BOT_TOKEN.");
  const present = await findMasterKey(environment);
  const masterKey = keyThatFits(whose, backup.header.masterKey, present);
  if (!masterKey) throw new SetupError('This copy was saved without its master key. Set MASTER_KEY to that key.');
  if (environment.masterKey && environment.masterKey !== masterKey)
    throw new SetupError("MASTER_KEY is not this backup's. Unset it, and the backup's own is put in DATA_DIR.");

  await prepareFolder(dataDir);
  await using undo = new AsyncDisposableStack();
  const database = await reachDatabase({ url: databaseUrl, dataDir, allowPglite: false });
  undo.defer(database.close);
  const store = { database, dataDir, secondPlace, masterKey: present, now };
  const loaded = await loadBackup(store, backup, { replace: options.yes, save: options.save });
  if (present !== masterKey) await replaceMasterKey(dataDir, masterKey);

  const opened = await open(surroundings, { accounts: ['bot', 'stripe'] }).catch((error) => {
    throw error instanceof SetupError ? new SetupError(`The backup is restored, but: ${error.message}`) : error;
  });
  const { shop } = undo.use(opened);
  // The review says so if a provider did not answer, and offers another try.
  await actOnStep(shop, 'payments', 'remedy', operator).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const { json, text } = await showReview(shop);
  const saved = loaded.saved && `What it replaced is in ${loaded.saved}, until that is backupDays old.`;
  return {
    json: { madeAt, ...loaded, ...json },
    text: [`Restored the backup of ${made}.`, saved, '', text].filter((line) => line !== null).join('\n'),
  };
}

export async function showReview(shop: Shop) {
  const review = await describeReview(shop, { id: operator.actor.id, language: 'en' });
  if (!review) return { json: { review }, text: 'No restore is waiting for its review.' };
  const steps = review.steps.flatMap(({ step, done, title, text, lines, remedy }) =>
    done
      ? [`[x] ${title}`]
      : [
          `[ ] ${title}`,
          ...[
            text,
            ...lines.map(({ text, member }) => `- ${text}${member ? ` (tillroll review remove ${member})` : ''}`),
            ...(remedy ? [`${remedy}: tillroll review remedy ${step}`] : []),
            `When you have seen to it: tillroll review confirm ${step}`,
          ].map((line) => `    ${line}`),
        ],
  );
  const last = 'Then: tillroll review finish. With the shop started, /backups in the bot does all of this too.';
  // People choose their own names, which must not steer the terminal.
  const lines = [...review.notes, '', ...steps, '', last].map((line) => line.replaceAll(/\p{Cc}/gu, '?'));
  return { json: { review }, text: lines.join('\n') };
}

export async function actOnSteps(shop: Shop, steps: ReviewStep[], action: 'remedy' | 'confirm') {
  for (const step of steps) await actOnStep(shop, step, action, operator);
  return showReview(shop);
}

export async function removeMember(shop: Shop, id: string) {
  await shop.runtime.call(setRole, { id, role: 'customer' }, operator);
  return showReview(shop);
}

export async function finish(shop: Shop): Promise<Outcome> {
  await shop.runtime.call(finishReview, {}, operator);
  return { json: { review: null }, text: 'The review is over, and the shop is no longer paused for it.' };
}
