import { boolean, bytea, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { ImportOptions, Summary } from './report.ts';

/** A catalogue file on its way in. Bulk data stays out of the journal, which records only its id and hash. */
export const imports = pgTable('imports', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** Where the pictures that the file names by a path lie. Only the command line has one. */
  folder: text(),
  dryRun: boolean('dry_run').notNull(),
  status: text().$type<'reading' | 'previewed' | 'applied'>().notNull(),
  options: jsonb().$type<ImportOptions>().notNull(),
  /** How many chunks there are to stage, once that is known, and how many are staged. */
  chunks: integer(),
  staged: integer().notNull().default(0),
  /** Names what the preview shows, so that nothing else is applied. */
  hash: text(),
  summary: jsonb().$type<Summary>(),
  problems: jsonb(),
  changes: jsonb(),
  touchedAt: time('touched_at').notNull(),
});

const pieceColumns = () => ({
  id: text()
    .notNull()
    .references(() => imports.id, { onDelete: 'cascade' }),
  position: integer().notNull(),
});

/** The file, in parts small enough to pass through the database driver without holding up other requests. */
export const fileParts = pgTable('import_file_parts', { ...pieceColumns(), bytes: bytea().notNull() }, (table) => [
  primaryKey({ columns: [table.id, table.position] }),
]);

export const stagedChunks = pgTable(
  'import_staged_chunks',
  { ...pieceColumns(), hash: text().notNull(), products: text().notNull() },
  (table) => [primaryKey({ columns: [table.id, table.position] })],
);
