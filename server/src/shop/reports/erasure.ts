import { and, between, eq, exists, inArray } from 'drizzle-orm';
import type { LocalContext } from '../../runtime/index.ts';
import { documents } from '../documents/tables.ts';
import { orders } from '../orders/tables.ts';
import { stopSchedules } from './schedules.ts';
import { reportParts, reports, schedules } from './tables.ts';
import { announceReports } from './tools.ts';

/** Drops a person's own reports and schedules, and anybody's ZIP of documents that may name them. No other report does. */
export async function dropReportsOf(context: LocalContext, person: string) {
  const { db } = context;
  await stopSchedules(context, eq(schedules.person, person));
  await db.delete(reports).where(eq(reports.person, person));
  const theirs = db
    .select({ number: documents.number })
    .from(orders)
    .innerJoin(documents, eq(documents.order, orders.id))
    .where(and(eq(orders.customer, person), between(documents.day, reports.from, reports.to)));
  const withdrawn = await db
    .update(reports)
    .set({ status: 'failed', problem: { code: 'report_withdrawn', detail: {} }, size: null })
    .where(and(eq(reports.kind, 'documents'), exists(theirs)))
    .returning();
  await db.delete(reportParts).where(
    inArray(
      reportParts.id,
      withdrawn.map(({ id }) => id),
    ),
  );
  for (const report of withdrawn) announceReports(context, report.person);
}
