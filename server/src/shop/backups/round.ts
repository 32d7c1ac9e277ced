import { createReadStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { dayMs, dayOf, hourMs } from '@tillroll/shared';
import { folderPlace } from '../../gateways/storage/folder.ts';
import type { Place } from '../../gateways/storage/place.ts';
import { s3Place } from '../../gateways/storage/s3.ts';
import { reasonOf } from '../../setup-error.ts';
import { found } from '../refusal.ts';
import { findInstallation } from '../settings/installation.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { reportBackups } from './health.ts';
import { makeBackup } from './make.ts';
import { backupsAt, markOf } from './names.ts';
import { type BackupStore, backupsIn, holdingBackups, noteState, readState } from './store.ts';

export const roundMs = hourMs;

type Listed = Awaited<ReturnType<typeof backupsAt>>;

/** Deletes drafts, and backups made before `oldest` other than `spared`. */
async function prune(place: Place, listed: Listed, oldest: number, spared: string | undefined) {
  for (const { name, at, whole } of listed) if ((!whole || at < oldest) && name !== spared) await place.remove(name);
}

/** Gives the second place the backups that it lacks. Old ones go even if that fails, but never its newest. */
async function fill(place: Place, folder: string, mine: (all: Listed) => Listed, oldest: number) {
  const there = mine(await backupsAt(place));
  const lacking = mine(await backupsAt(folderPlace(folder))).filter(
    ({ name, at, whole }) => whole && at >= oldest && !there.some((copy) => copy.name === name),
  );
  try {
    for (const { name } of lacking) await place.put(name, createReadStream(join(folder, name)));
  } finally {
    const held = mine(await backupsAt(place));
    await prune(place, held, oldest, held.find(({ whole }) => whole)?.name);
  }
}

const secondPlaceOf = ({ secondPlace }: BackupStore) =>
  typeof secondPlace === 'string' ? folderPlace(secondPlace) : secondPlace && s3Place(secondPlace);

async function goRound(shop: Shop, manual: boolean) {
  const { db, backups: store, installation, now } = shop;
  const { timezone, backupDays } = await readSettings(db);
  // A file goes in the last round before its time is up.
  const oldest = now() - backupDays * dayMs + roundMs;
  const folder = backupsIn(store.dataDir);
  const mine = (all: Listed) => all.filter(({ mark }) => mark === markOf(installation.id));
  const problems: string[] = [];
  const attempt = <Result>(what: string, work: () => Promise<Result>) =>
    work().catch((error) => void problems.push(`${what}: ${reasonOf(error)}`));

  const { last: before } = await readState(db);
  const due = !before || before.at < oldest || dayOf(before.at, timezone) !== dayOf(now(), timezone);
  const made =
    manual || due
      ? await attempt('No backup was made', async () =>
          makeBackup(store, found(await findInstallation(db)), manual ? 'manual' : 'daily'),
        )
      : undefined;

  await attempt('Old backups were not deleted', async () => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const here = await backupsAt(folderPlace(folder));
    // While no new backup can be made, the newest stays however old it is.
    const spared = due && !made ? mine(here).find(({ whole }) => whole) : undefined;
    await prune(folderPlace(folder), here, oldest, spared?.name);
    if (spared && spared.at < oldest) problems.push(`${spared.name} is kept past backupDays, as it is the only backup`);
  });

  const second = secondPlaceOf(store);
  const apart =
    second &&
    (await attempt('The second place is not up to date', async () => {
      await fill(second, folder, mine, oldest);
      return second.isApartFrom(folder);
    }));
  await noteState(db, { problems, copiedApart: apart === true });
  return { made: made && { ...made, path: join(folder, made.name) }, problems };
}

/** Makes the day's backup, or one now if `manual`; copies and prunes; and tells the owners what needs them. */
export async function tendBackups(shop: Shop, { manual = false } = {}) {
  const round = await holdingBackups(shop.backups, () => goRound(shop, manual));
  await reportBackups(shop);
  return round;
}
