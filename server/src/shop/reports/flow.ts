import { dayMs } from '@tillroll/shared';
import { z } from 'zod';
import { defineFlow } from '../../runtime/index.ts';
import { Wanted } from './wanted.ts';

const keptMs = 7 * dayMs;

export const Commission = z.object({
  id: z.string(),
  person: z.string(),
  wanted: Wanted,
  language: z.string(),
  toChat: z.boolean(),
});

/** The journal records a file only by its size and hash. */
export const Made = z.object({ size: z.int(), hash: z.string() });

export const Problem = z.object({ code: z.string(), detail: z.record(z.string(), z.json()) });

/** One file, from the request until it is deleted. Discarding its row stops the work at any point. */
export const reportFlow = defineFlow({
  name: 'report',
  input: Commission.shape,
  fields: { made: Made, problem: Problem },
  hints: { discarded: {} },
  start: 'opening',
  states: {
    opening: {
      call: {
        tool: 'report.open',
        args: { id: 'id', person: 'person', wanted: 'wanted', language: 'language', toChat: 'toChat' },
        undo: { tool: 'report.drop', args: { id: 'id' } },
        as: 'starter',
      },
      next: 'making',
      refused: 'refused',
    },
    making: {
      call: { tool: 'report.make', args: { id: 'id' }, save: 'made' },
      next: 'delivering',
      refused: { set: { problem: 'refusal' }, to: 'failing' },
    },
    delivering: { call: { tool: 'report.deliver', args: { id: 'id', made: 'made' } }, next: 'kept' },
    failing: { call: { tool: 'report.fail', args: { id: 'id', problem: 'problem' } }, next: 'kept' },
    kept: { wait: { discarded: 'discarded' }, timer: { at: `now + ${keptMs}`, next: 'expired' } },
    expired: { end: 'expired', undo: true },
    discarded: { end: 'discarded' },
    refused: { end: 'refused' },
  },
});

export const reportSession = (key: string) => ({ flow: reportFlow.name, key });

export const Due = z.object({ on: z.boolean(), at: z.int() });

/** One person's standing request for a report. It sleeps until a period ends, so nothing polls for it. */
export const scheduleFlow = defineFlow({
  name: 'reportSchedule',
  input: { id: z.string() },
  fields: { due: Due },
  hints: { stopped: {} },
  budget: { steps: null },
  start: 'catchingUp',
  states: {
    catchingUp: {
      call: { tool: 'report.catchUp', args: { id: 'id' }, save: 'due' },
      next: [{ when: 'due.on', to: 'sleeping' }, { to: 'stopped' }],
    },
    sleeping: { wait: { stopped: 'stopped' }, timer: { at: 'due.at', next: 'catchingUp' } },
    stopped: { end: 'stopped' },
  },
});
