import { longestMessage, shorten } from '@tillroll/shared';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { localTool, reference } from '../../runtime/index.ts';
import { unblockedCustomer } from '../customers/blocks.ts';
import { nothing } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { conceal } from '../personal.ts';
import { endOf } from './abilities/index.ts';
import { Question, Standing, turnSession } from './flow.ts';
import { assistantTurns } from './tables.ts';
import { dropTurns, entryOf, findTurn, isWorkingFor, Reply } from './turns.ts';

const ById = z.object({ id: z.string() });
const ByPerson = z.object({ person: z.string() });

export const open = localTool({
  name: 'assistant.open',
  input: Question.extend({ ...ById.shape, ...ByPerson.shape, text: reference }),
  output: nothing,
  async run({ text, ...turn }, { db, now }) {
    const { role } = await unblockedCustomer(db, turn.person);
    const byStaff = role !== 'customer';
    await db.insert(assistantTurns).values({ ...turn, byStaff, question: text, transcript: [], createdAt: now });
    return null;
  },
});

/** Called when any call that came from a person's model has been answered. Each of their turns looks if it was its own. */
export const resume = localTool({
  name: 'assistant.resume',
  input: ByPerson,
  output: nothing,
  async run({ person }, { db, signal }) {
    for (const { id } of await db.select().from(assistantTurns).where(isWorkingFor(person)))
      signal({ ...turnSession(id), name: 'answered' });
    return null;
  },
});

export const check = localTool({
  name: 'assistant.check',
  input: ByPerson.extend({ confirmation: z.string().nullable() }),
  output: Standing,
  readOnly: true,
  async run({ person, confirmation }, { db }) {
    const ended = await endOf(db, person, confirmation ?? '');
    return !ended ? 'waiting' : ended.code === 'approval_rejected' ? 'declined' : 'settled';
  },
});

/** The model's words go only to the person who asked, who is shown them as the assistant's. */
export const finish = localTool({
  name: 'assistant.finish',
  input: ById.extend({ status: z.enum(['answered', 'handedOver', 'failed']) }),
  output: nothing,
  async run({ id, status }, context) {
    const turn = await findTurn(context.db, id);
    if (!turn) return null;
    const reply = status === 'answered' && Reply.parse(await entryOf(context, turn.transcript.at(-1)));
    const answer = await conceal(context, turn.person, reply ? shorten(reply.text, longestMessage) : null);
    await context.db.update(assistantTurns).set({ status, answer }).where(eq(assistantTurns.id, id));
    await tell(context, turn.person, { key: 'assistant', turn: id });
    return null;
  },
});

export const drop = localTool({
  name: 'assistant.drop',
  input: ById,
  output: nothing,
  async run({ id }, context) {
    await dropTurns(context, eq(assistantTurns.id, id));
    return null;
  },
});
