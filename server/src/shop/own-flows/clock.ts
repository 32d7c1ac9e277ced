import { addDays, dayOf, periodAround } from '@tillroll/shared';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { defineFlow, localTool } from '../../runtime/index.ts';
import { shopSubject } from '../personal.ts';
import { readSettings } from '../settings/settings.ts';
import { findFlow } from './queries.ts';

const Clock = { name: z.string(), id: z.string(), since: z.int() };
const Next = z.object({ on: z.boolean(), at: z.int() });

/** One session for each running schedule, which sleeps from one run to the next. */
export const clockFlow = defineFlow({
  name: 'flow_clock',
  input: Clock,
  fields: { next: Next },
  budget: { steps: null },
  start: 'striking',
  states: {
    striking: {
      call: { tool: 'flow.strike', args: { name: 'name', id: 'id', since: 'since' }, save: 'next' },
      next: [{ when: 'next.on', to: 'sleeping' }, { to: 'stopped' }],
    },
    sleeping: { wait: {}, timer: { at: 'next.at', next: 'striking' } },
    stopped: { end: 'stopped' },
  },
});

/** Starts the newest run that is due, and says when the next is. A run is named by its period, so there is one at most. */
export const strike = localTool({
  name: 'flow.strike',
  input: z.object(Clock),
  output: Next,
  async run({ name, id, since }, { db, now, start }) {
    const flow = await findFlow(db, name);
    const on = flow?.clock === id ? flow.approved?.on : undefined;
    if (!on || !('every' in on)) return { on: false, at: now };
    const { timezone } = await readSettings(db);
    const runAround = (inPeriod: string) => {
      const { from } = periodAround(inPeriod, on.every);
      const day = addDays(from, on.day - 1);
      return {
        from,
        day,
        at: Temporal.PlainDateTime.from(`${day}T${on.at}`).toZonedDateTime(timezone).epochMilliseconds,
      };
    };
    const period = periodAround(dayOf(now, timezone), on.every);
    const present = runAround(period.from);
    const [last, next] =
      present.at <= now ? [present, runAround(addDays(period.to, 1))] : [runAround(addDays(period.from, -1)), present];
    if (last.at > since)
      start({ flow: name, key: `${on.every}:${last.from}`, input: { day: last.day }, subject: shopSubject });
    return { on: true, at: next.at };
  },
});
