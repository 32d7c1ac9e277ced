import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { found } from '../refusal.ts';
import { files } from './tables.ts';

/** The most that a bot can send. */
export const largestFile = 50_000_000;

/** Stores a file that a variant can then be sold as, and returns the hash that names it. */
export async function saveFile(db: Db, bytes: Buffer) {
  const file = hash('sha256', bytes);
  await db.insert(files).values({ hash: file, bytes }).onConflictDoNothing();
  return file;
}

export const readFile = async (db: Db, file: string) =>
  found((await db.select().from(files).where(eq(files.hash, file)))[0]).bytes;
