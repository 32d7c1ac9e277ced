import { and, eq, gt, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { defineFlow, localTool } from '../../runtime/index.ts';
import { countBulk, tell } from '../notices/outbox.ts';
import { customers } from './tables.ts';

const mostWaiting = 100;
const notice = { key: 'menus' } as const;

const Round = z.object({ after: z.int(), done: z.boolean() });

/** Takes reworded commands to the chats of one language, a few at a time and behind every other message. */
export const menusFlow = defineFlow({
  name: 'menus',
  input: { language: z.string(), at: z.int() },
  fields: { round: Round },
  budget: { steps: null },
  start: 'gathering',
  states: {
    gathering: {
      wait: {},
      timer: { at: 'at', next: { set: { round: { after: '0', done: 'false' } }, to: 'toppingUp' } },
    },
    toppingUp: {
      call: { tool: 'customer.rewordMenus', args: { language: 'language', after: 'round.after' }, save: 'round' },
      next: [{ when: 'round.done', to: 'done' }, { to: 'sending' }],
    },
    sending: { wait: {}, timer: { at: 'now + 15000', next: 'toppingUp' } },
    done: { end: 'done' },
  },
});

export const rewordMenus = localTool({
  name: 'customer.rewordMenus',
  input: z.object({ language: z.string(), after: z.int() }),
  output: Round,
  async run({ language, after }, context) {
    const { db } = context;
    const room = Math.max(0, mostWaiting - (await countBulk(db, notice)));
    const hasChat = and(eq(customers.reachable, true), isNull(customers.erasedAt));
    const next = await db
      .select({ id: customers.id, number: customers.number })
      .from(customers)
      .where(and(hasChat, eq(customers.language, language), gt(customers.number, after)))
      .orderBy(customers.number)
      .limit(room);
    const people = next.map(({ id }) => id);
    await tell(context, people, notice, { bulk: true });
    return { after: next.at(-1)?.number ?? after, done: next.length < room };
  },
});
