import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import {
  confirmKeyTaken,
  confirmOwnCopies,
  describeBackups,
  parseKey,
  recoveryKey,
  recoveryKeyPath,
  SetupError,
  type Shop,
  tendBackups,
} from '@tillroll/server';
import type { Outcome } from './outcome.ts';

const longestKeyFile = 64 * 1024;

/** A key is never an argument, which other users could read. `-` is standard input. */
export async function readKey(path: string) {
  let text = '';
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      // A file that Windows saved as UTF-16 has a zero after each letter.
      text += String(chunk).replaceAll('\0', '');
      if (text.length > longestKeyFile || (path === '-' && /AGE-SECRET-KEY-1\w+\s/i.test(text))) break;
    }
  } catch {
    throw new SetupError('The recovery key cannot be read. Name a file that holds it, or "-" to type it in.');
  }
  const key = await parseKey(text);
  if (!key) throw new SetupError('That is not a recovery key. It starts with AGE-SECRET-KEY-1; copy it whole.');
  return key;
}

export async function backupStatus(shop: Shop): Promise<Outcome> {
  const json = await describeBackups(shop, 'en');
  const lines = [json.summary, ...json.concerns.map(({ title, text }) => `${title}. ${text}`), ...json.problems];
  return {
    json,
    text: lines.join('\n'),
    failed: json.concerns.some(({ code }) => code === 'failed' || code === 'overdue'),
  };
}

export async function backUp(shop: Shop): Promise<Outcome> {
  const { made, problems } = await tendBackups(shop, { manual: true });
  const reminders = (await describeBackups(shop, 'en')).concerns.filter(
    ({ code }) => code === 'key' || code === 'copy',
  );
  const lines = made
    ? [`Backed up to ${made.path}`, ...problems, ...reminders.map(({ title, text }) => `${title}. ${text}`)]
    : problems;
  const json = { file: made?.path ?? null, bytes: made?.bytes ?? null, problems };
  return { json, text: lines.join('\n'), failed: problems.length > 0 };
}

export async function showKey({ backups }: Shop, renew: boolean) {
  const json = await recoveryKey(backups, { renew });
  const lines = json.secret
    ? [
        json.secret,
        '# This is the recovery key. No backup opens without it, so keep it off this machine, as in a password manager.',
        '# Then run "tillroll backup confirm-key -" and paste your copy, which deletes the key here.',
      ]
    : [
        `The recovery key is not on this machine. Its public half is ${json.recipient}`,
        'If it is lost, "tillroll backup key --new" makes another for the backups from now on.',
      ];
  return { json, text: lines.join('\n') } satisfies Outcome;
}

export async function confirmKey({ backups }: Shop, path: string): Promise<Outcome> {
  if (resolve(path) === recoveryKeyPath(backups.dataDir))
    throw new SetupError('That is the file which is to be deleted. Give your own copy of the key.');
  await confirmKeyTaken(backups, await readKey(path));
  return { json: { keyTaken: true }, text: 'Your copy is right. The recovery key is no longer in the data folder.' };
}

export async function confirmCopies(shop: Shop): Promise<Outcome> {
  await confirmOwnCopies(shop);
  return { json: { ownCopies: true }, text: 'Noted. Delete your own copies when they are backupDays old.' };
}
