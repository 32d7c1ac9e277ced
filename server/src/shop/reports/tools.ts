import { addDays, dayOf } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Commission, Made, Problem, reportSession } from './flow.ts';
import { reports } from './tables.ts';
import { checkFormat } from './wanted.ts';

const mostAtOnce = 3;

const ById = z.object({ id: z.string() });

export const announceReports = (context: LocalContext, person: string) =>
  announce(context, { topic: 'reports', person });

export const isMaking = eq(reports.status, 'making');

/** A shift can end after midnight, so yesterday is recent too. */
export const isRecent = async ({ db, now }: Pick<Shop, 'db' | 'now'>, day: string) =>
  day >= addDays(dayOf(now(), (await readSettings(db)).timezone), -1);

export const openTool = (shop: Shop) =>
  localTool({
    name: 'report.open',
    input: Commission,
    output: nothing,
    context: async ({ wanted }, db) => ({ recent: await isRecent({ db, now: shop.now }, wanted.from) }),
    async run({ wanted, ...rest }, context) {
      const { db, now, actor } = context;
      checkFormat(wanted);
      // A schedule that catches up may start any number.
      if (
        actor.role !== 'flow' &&
        (await db.$count(reports, and(eq(reports.person, rest.person), isMaking))) >= mostAtOnce
      )
        throw refusal('report_busy', { most: mostAtOnce });
      await db.insert(reports).values({ ...rest, ...wanted, status: 'making', createdAt: now });
      announceReports(context, rest.person);
      return null;
    },
  });

/** A report that was discarded meanwhile has no row, and one that was withdrawn has failed already. */
async function conclude(context: LocalContext, id: string, outcome: Partial<typeof reports.$inferInsert>) {
  const { db } = context;
  await db
    .update(reports)
    .set(outcome)
    .where(and(eq(reports.id, id), isMaking));
  const [report] = await db.select().from(reports).where(eq(reports.id, id));
  if (!report) return null;
  if (report.toChat) await tell(context, report.person, { key: 'report', report: id, right: 'orders' });
  announceReports(context, report.person);
  return null;
}

export const deliver = localTool({
  name: 'report.deliver',
  input: ById.extend({ made: Made }),
  output: nothing,
  run: ({ id, made }, context) => conclude(context, id, { status: 'ready', progress: 100, size: made.size }),
});

export const fail = localTool({
  name: 'report.fail',
  input: ById.extend({ problem: Problem }),
  output: nothing,
  run: ({ id, problem }, context) => conclude(context, id, { status: 'failed', problem }),
});

export const drop = localTool({
  name: 'report.drop',
  input: ById,
  output: nothing,
  async run({ id }, context) {
    const [gone] = await context.db.delete(reports).where(eq(reports.id, id)).returning();
    if (gone) announceReports(context, gone.person);
    return null;
  },
});

/** Cancels a report of one's own, or deletes its file. */
export const discard = localTool({
  name: 'report.discard',
  input: ById,
  output: nothing,
  async run({ id }, context) {
    const own = and(eq(reports.id, id), eq(reports.person, context.actor.id));
    const { person } = found((await context.db.delete(reports).where(own).returning())[0]);
    context.signal({ ...reportSession(id), name: 'discarded' });
    announceReports(context, person);
    return null;
  },
});
