import type { Interval, ReportFormat, ReportKind } from '@tillroll/shared';
import { boolean, bytea, date, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import { time } from '../../database/columns.ts';
import type { Problem } from './flow.ts';

/** A file that somebody has asked for. Only they can see it, and it is deleted after a week. */
export const reports = pgTable(
  'reports',
  {
    id: text().primaryKey(),
    person: text().notNull(),
    kind: text().$type<ReportKind>().notNull(),
    format: text().$type<ReportFormat>().notNull(),
    from: date('from_day').notNull(),
    to: date('to_day').notNull(),
    language: text().notNull(),
    toChat: boolean('to_chat').notNull(),
    status: text().$type<'making' | 'ready' | 'failed'>().notNull(),
    /** Per cent. */
    progress: integer().notNull().default(0),
    problem: jsonb().$type<z.infer<typeof Problem>>(),
    size: integer(),
    createdAt: time('created_at').notNull(),
  },
  (table) => [index('reports_person').on(table.person, table.createdAt)],
);

/** The file, in parts small enough to pass through the database driver without holding up other requests. */
export const reportParts = pgTable(
  'report_parts',
  {
    id: text()
      .notNull()
      .references(() => reports.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    bytes: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.id, table.position] })],
);

export const schedules = pgTable(
  'report_schedules',
  {
    id: text().primaryKey(),
    person: text().notNull(),
    kind: text().$type<ReportKind>().notNull(),
    every: text().$type<Interval>().notNull(),
    format: text().$type<ReportFormat>().notNull(),
    /** The first day that has not been reported on. */
    next: date('next_day').notNull(),
  },
  (table) => [unique('report_schedules_person').on(table.person, table.kind, table.every)],
);
