import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';

export interface BackupState {
  /** The public half of the recovery key. */
  recipient?: string;
  /** The owner has said that they keep the recovery key elsewhere. */
  keyTaken?: boolean;
  /** The owner has said that they take copies off the machine themselves. */
  ownCopies?: boolean;
  /** Whether the second place has the newest backup, and is on another disk. */
  copiedApart?: boolean;
  last?: { name: string; at: number; bytes: number };
  /** What went wrong in the last round. */
  problems?: string[];
}

/** One row. New code reads and writes it before it migrates, so its columns must never change. */
export const backupState = pgTable('backup_state', {
  only: integer().primaryKey().default(1),
  state: jsonb().$type<BackupState>().notNull(),
});
