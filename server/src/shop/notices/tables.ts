import { index, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { laneColumns } from '../lanes.ts';
import type { Notice } from './notice.ts';

/** The outbox. A lane is a person, or the staff group. */
export const notices = pgTable('notices', { ...laneColumns(), notice: jsonb().$type<Notice>().notNull() }, (table) => [
  index('notices_lane').on(table.lane, table.id),
]);
