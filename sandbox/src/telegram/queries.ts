import { randomBytes } from 'node:crypto';
import { badRequest } from './errors.ts';
import type { World } from './world.ts';

export interface CallbackAnswer {
  text?: string;
  alert?: boolean;
  url?: string;
}

export type Queries = ReturnType<typeof createQueries>;

/** The two things that a person waits for the bot to answer. */
export function createQueries(world: World) {
  return {
    callback: queriesOf<CallbackAnswer>(world, 15_000),
    preCheckout: queriesOf<{ error?: string }>(world, 10_000),
  };
}

function queriesOf<Answer>(world: World, patience: number) {
  const open = new Map<string, Answer | undefined>();
  return {
    /** Resolves with the bot's answer, or with nothing if it comes too late. */
    async ask(send: (id: string) => void) {
      const id = randomBytes(8).readBigUInt64BE().toString();
      open.set(id, undefined);
      send(id);
      const answer = await world.until('change', () => open.get(id), patience);
      open.delete(id);
      return answer;
    },

    answer(id: string, answer: Answer): true {
      if (!open.has(id) || open.get(id)) {
        throw badRequest('query is too old and response timeout expired or query ID is invalid');
      }
      open.set(id, answer);
      world.changed();
      return true;
    },
  };
}
