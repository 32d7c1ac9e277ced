import { jsonb, pgTable } from 'drizzle-orm/pg-core';
import { laneColumns, laneIndexes } from '../lanes.ts';
import type { Notice } from './notice.ts';

/** The outbox. A lane is a person, or the staff group. */
export const notices = pgTable('notices', { ...laneColumns(), notice: jsonb().$type<Notice>().notNull() }, (table) =>
  laneIndexes('notices', table),
);
