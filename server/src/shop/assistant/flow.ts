import { hourMs, longestMessage } from '@tillroll/shared';
import { z } from 'zod';
import { defineFlow, personal, reference } from '../../runtime/index.ts';
import { rowId, text } from '../fields.ts';

const patienceMs = 15 * 60_000;
const keptMs = hourMs;

export const Question = z.object({ text: personal(text(longestMessage)), message: rowId.nullable() });

/** What the model wants next. `reply` is all that it said. */
export const Move = z.object({ wants: z.enum(['act', 'answer', 'handOver']), reply: reference });

export const Standing = z.enum(['waiting', 'declined', 'settled']);

const id = 'id';
const endAs = (status: string) =>
  ({ call: { tool: 'assistant.finish', args: { id, status: `"${status}"` } }, next: 'kept' }) as const;

/** One message to the assistant, from the question until its transcript is deleted. */
export const assistantFlow = defineFlow({
  name: 'assistant',
  input: { id: z.string(), person: z.string(), ...Question.shape },
  fields: { round: z.int(), move: Move, confirmation: z.string().nullable(), standing: Standing },
  hints: { answered: {} },
  start: 'opening',
  states: {
    opening: {
      call: {
        tool: 'assistant.open',
        as: 'starter',
        args: { id, person: 'person', text: 'text', message: 'message' },
        undo: { tool: 'assistant.drop', args: { id } },
      },
      next: { set: { round: '0' }, to: 'thinking' },
      refused: 'refused',
    },
    thinking: {
      call: { tool: 'assistant.think', args: { id, round: 'round' }, save: 'move' },
      next: [
        { when: 'move.wants == "act"', to: 'acting' },
        { when: 'move.wants == "handOver"', to: 'handingOver' },
        { to: 'answering' },
      ],
      refused: 'fallingBack',
    },
    acting: {
      call: { tool: 'assistant.act', args: { id, round: 'round' }, save: 'confirmation' },
      next: [{ when: 'confirmation == null', set: { round: 'round + 1' }, to: 'thinking' }, { to: 'confirming' }],
      refused: 'fallingBack',
    },
    // The confirmation outlives this wait. Only the model does not come back to it.
    confirming: { wait: { answered: 'checking' }, timer: { at: `now + ${patienceMs}`, next: 'kept' } },
    checking: {
      call: { tool: 'assistant.check', args: { person: 'person', confirmation: 'confirmation' }, save: 'standing' },
      next: [
        { when: 'standing == "waiting"', to: 'confirming' },
        { when: 'standing == "declined"', to: 'kept' },
        { set: { round: 'round + 1' }, to: 'thinking' },
      ],
    },
    answering: endAs('answered'),
    handingOver: endAs('handedOver'),
    fallingBack: endAs('failed'),
    kept: { wait: {}, timer: { at: `now + ${keptMs}`, next: 'done' } },
    done: { end: 'done', undo: true },
    refused: { end: 'refused' },
  },
});

export const turnSession = (key: string) => ({ flow: assistantFlow.name, key });
