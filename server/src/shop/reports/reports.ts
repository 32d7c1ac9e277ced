import { randomUUID } from 'node:crypto';
import { dayOf, formatPeriod, formatsOf, type ReportFormat } from '@tillroll/shared';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { Refusal, type Sender, throwIfStopped } from '../../runtime/index.ts';
import { can, type Person } from '../access.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { explain, Reason } from '../texts.ts';
import { reportSession } from './flow.ts';
import { reportParts, reports } from './tables.ts';
import { discard } from './tools.ts';
import { type Asked, type Days, Wanted } from './wanted.ts';

type Report = typeof reports.$inferSelect;

const mostListed = 50;

export const mediaTypes: Record<ReportFormat, string> = {
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
  zip: 'application/zip',
};

export const ReportView = Wanted.extend({
  id: z.string(),
  period: z.string(),
  fileName: z.string(),
  status: z.enum(['making', 'ready', 'failed']),
  progress: z.int().meta({ description: 'Per cent' }),
  problem: Reason.nullable(),
  size: z.int().nullable(),
  createdAt: z.int(),
}).meta({ id: 'Report' });

function viewOf(report: Report, language: string) {
  const { kind, from, to, format, problem } = report;
  return ReportView.parse({
    ...report,
    period: formatPeriod(report, language, 'medium'),
    fileName: `${kind}-${from === to ? from : `${from}_${to}`}.${format}`,
    problem: problem && explain(language, problem),
  });
}

/** A person's own reports, newest first. Whoever has lost the right to the books keeps only their day closes. */
export async function reportsOf(db: Db, person: Person, which?: SQL) {
  const allowed = can(person, 'books') ? undefined : eq(reports.kind, 'close');
  const rows = await db
    .select()
    .from(reports)
    .where(and(eq(reports.person, person.id), allowed, which))
    .orderBy(desc(reports.createdAt), desc(reports.from))
    .limit(mostListed);
  return rows.map((row) => viewOf(row, person.language));
}

export const reportFor = async (db: Db, person: Person, id: string) =>
  found((await reportsOf(db, person, eq(reports.id, id)))[0]);

export async function fileOf(db: Db, { id, size }: Pick<Report, 'id' | 'size'>) {
  const parts: Buffer[] = [];
  for (let left = found(size); left > 0; ) {
    const next = and(eq(reportParts.id, id), eq(reportParts.position, parts.length));
    const { bytes } = found((await db.select().from(reportParts).where(next))[0]);
    parts.push(bytes);
    left -= bytes.length;
  }
  return Buffer.concat(parts);
}

export async function periodOf({ db, now }: Shop, days: z.infer<typeof Days>) {
  const today = dayOf(now(), (await readSettings(db)).timezone);
  const { to = today, from = to } = days;
  if (from > to) throw refusal('report_period');
  return { from, to };
}

interface Delivery {
  id: string;
  language: string;
  toChat: boolean;
}

/** Sets about a report for the sender. Stock is always today's. */
export async function startReport(shop: Shop, asked: Asked, delivery: Delivery, sender: Sender) {
  const { kind, format = formatsOf(kind)[0] } = asked;
  const wanted = { kind, format, ...(await periodOf(shop, kind === 'stock' ? {} : asked)) };
  const input = { ...delivery, person: sender.actor.id, wanted };
  throwIfStopped(await shop.runtime.start({ ...reportSession(delivery.id), input }, sender));
}

/** A whole report for somebody who waits for it. No copy is kept. */
export async function makeReport(shop: Shop, asked: Asked, language: string, sender: Sender) {
  const { db, runtime } = shop;
  const id = randomUUID();
  await startReport(shop, asked, { id, language, toChat: false }, sender);
  try {
    await runtime.rest(reportSession(id));
    const report = found((await db.select().from(reports).where(eq(reports.id, id)))[0]);
    if (report.problem) throw new Refusal(report.problem.code, report.problem.detail);
    if (report.status !== 'ready') throw refusal('internal');
    return { ...Wanted.parse(report), bytes: await fileOf(db, report) };
  } finally {
    await runtime.call(discard, { id }, sender);
  }
}
