import { randomUUID } from 'node:crypto';
import { addDays, dayOf, periodAround } from '@tillroll/shared';
import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { can } from '../access.ts';
import { findCustomer } from '../customers/queries.ts';
import { endOfDay } from '../days.ts';
import { nothing } from '../fields.ts';
import { readSettings } from '../settings/settings.ts';
import { Due, reportSession, scheduleFlow } from './flow.ts';
import { schedules } from './tables.ts';
import { announceReports } from './tools.ts';
import { checkFormat, Every, Format, Kind } from './wanted.ts';

/** A sale at the stroke of midnight has committed by then. */
const graceMs = 5 * 60_000;

export const Schedule = z.object({ kind: Kind, every: Every, format: Format.nullable() });

export async function stopSchedules({ db, signal }: LocalContext, which: SQL | undefined) {
  for (const { id } of await db.delete(schedules).where(which).returning())
    signal({ flow: scheduleFlow.name, key: id, name: 'stopped' });
}

/** Has a report sent to one's own chat after each day, week or month, starting with this one. No format stops it. */
export const schedule = localTool({
  name: 'report.schedule',
  input: Schedule,
  output: nothing,
  async run({ kind, every, format }, context) {
    const { db, now } = context;
    const person = context.actor.id;
    announceReports(context, person);
    if (format === null) {
      await stopSchedules(
        context,
        and(eq(schedules.person, person), eq(schedules.kind, kind), eq(schedules.every, every)),
      );
      return null;
    }
    checkFormat({ kind, format });
    const id = randomUUID();
    const next = periodAround(dayOf(now, (await readSettings(db)).timezone), every).from;
    const [saved] = await db
      .insert(schedules)
      .values({ id, person, kind, every, format, next })
      .onConflictDoUpdate({ target: [schedules.person, schedules.kind, schedules.every], set: { format } })
      .returning();
    if (saved?.id === id) context.start({ flow: scheduleFlow.name, key: id, input: { id } });
    return null;
  },
});

/** Starts a report for each period that has ended since the last, and says when the next one ends. */
export const catchUp = localTool({
  name: 'report.catchUp',
  input: z.object({ id: z.string() }),
  output: Due,
  async run({ id }, context) {
    const { db, now } = context;
    const [row] = await db.select().from(schedules).where(eq(schedules.id, id)).for('update');
    const reader = row && (await findCustomer(db, row.person));
    if (!row || !reader || !can(reader, 'books')) {
      await db.delete(schedules).where(eq(schedules.id, id));
      return { on: false, at: now };
    }
    const { kind, every, format, person } = row;
    const { timezone } = await readSettings(db);
    const dueAfter = (day: string) => endOfDay(day, timezone) + graceMs;
    const ended = [];
    let period = periodAround(row.next, every);
    for (; dueAfter(period.to) <= now; period = periodAround(addDays(period.to, 1), every)) ended.push(period);

    const today = periodAround(dayOf(now, timezone), 'day');
    // Stock is known only as it is now, so missed periods come to one report.
    for (const days of kind === 'stock' && ended.length > 0 ? [today] : ended) {
      const key = randomUUID();
      const input = { id: key, person, wanted: { kind, format, ...days }, language: reader.language, toChat: true };
      context.start({ ...reportSession(key), input });
    }
    await db.update(schedules).set({ next: period.from }).where(eq(schedules.id, id));
    return { on: true, at: dueAfter(period.to) };
  },
});
