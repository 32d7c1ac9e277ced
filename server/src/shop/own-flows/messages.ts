import { dayMs, latinDigits, parseAmount } from '@tillroll/shared';
import { eq, inArray, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { addressOf, type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { can, type Person } from '../access.ts';
import { findCustomer, tellStaff } from '../customers/queries.ts';
import { nothing, rowId, text } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { conceal } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import { holdCurrency } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Blank } from './blanks.ts';
import { Audience, Screen, Typed } from './file/format.ts';
import { spend, spendOnCustomer } from './limits.ts';
import { limitsOf, rightOf } from './queries.ts';
import { flowMessages } from './tables.ts';

const keptMs = 30 * dayMs;

const Words = z.record(z.string(), z.string());
const Content = z.object({ to: Audience, words: Words, blanks: z.array(Blank), button: Screen.nullish() });
export type Content = z.infer<typeof Content>;

export const Question = z.object({
  kind: z.enum([...Typed.options, 'choice']),
  choices: z.array(z.object({ value: z.string(), label: Words })),
  min: z.int().optional(),
  max: z.int().optional(),
});
export type Question = z.infer<typeof Question>;

const Said = Content.extend({ customer: z.string().nullable() });

async function send(context: LocalContext, message: Omit<typeof flowMessages.$inferInsert, 'flow'>) {
  const { db, now, actor } = context;
  const { to } = message.content;
  const [{ id } = { id: 0 }] = await db
    .insert(flowMessages)
    .values({ ...message, flow: actor.id })
    .returning({ id: flowMessages.id });
  const notice = { key: 'flow_message', message: id } as const;
  if (to === 'customer') await tell(context, await spendOnCustomer(context, message.customer ?? null), notice);
  else {
    // What staff would read is about somebody who has asked to be forgotten.
    if (message.customer && !(await findCustomer(db, message.customer))) throw refusal('flow_stopped');
    await spend(context, 'staffMessagesPerDay');
    await tellStaff(context, rightOf[to], notice);
  }
  // Each message clears out a few old ones, so the table needs no job.
  const old = db
    .select({ id: flowMessages.id })
    .from(flowMessages)
    .where(lt(flowMessages.closesAt, now - keptMs));
  await db.delete(flowMessages).where(inArray(flowMessages.id, old.limit(10).for('update', { skipLocked: true })));
  return id;
}

export const say = localTool({
  name: 'chat.say',
  input: Said,
  output: nothing,
  async run({ customer, ...content }, context) {
    await send(context, { customer, content, closesAt: context.now });
    return null;
  },
});

export const ask = localTool({
  name: 'chat.ask',
  input: Said.extend({ question: Question, session: z.string(), closesAt: z.int() }),
  output: z.int(),
  run: ({ customer, question, session, closesAt, ...content }, context) =>
    send(context, { customer, content, question, session, closesAt }),
});

const messageById = (db: Db, id: number) => db.select().from(flowMessages).where(eq(flowMessages.id, id));

/** A message that is addressed to this person. Anybody else's is as missing as one that never was. */
export async function messageFor(db: Db, person: Person, id: number) {
  const message = found((await messageById(db, id))[0]);
  const { to } = message.content;
  return found((to === 'customer' ? message.customer === person.id : can(person, rightOf[to])) ? message : undefined);
}

async function numberIn(db: Db, typed: string, { kind, min = 0, max = Infinity }: Question) {
  const digits = latinDigits(typed);
  const whole = /^\d{1,12}$/.test(digits) ? Number(digits) : undefined;
  const value = kind === 'amount' ? parseAmount(typed, await holdCurrency(db)) : whole;
  return value !== undefined && value >= min && value <= max ? value : undefined;
}

export const Answer = z.object({ choice: z.int().min(0).optional(), typed: personal(text(2000)).optional() });

/** Takes the first answer that fits, from anybody who was asked. */
export const answerTool = ({ now }: Shop) =>
  localTool({
    name: 'flow.answer',
    input: Answer.extend({ id: rowId }),
    output: nothing,
    async run({ id, choice = -1, typed = '' }, context) {
      const { db, actor } = context;
      await messageById(db, id).for('no key update');
      const message = await messageFor(db, found(await findCustomer(db, actor.id)), id);
      const { question, session, customer } = message;
      // The time is read with the lock held, so it is later than that of a time-out which came first.
      if (!question || !session || message.answer || now() >= message.closesAt) throw refusal('flow_question_closed');
      await limitsOf(db, message.flow);
      let value: string | number | undefined = question.choices[choice]?.value;
      // What staff write about a customer is erased with that customer.
      if (question.kind === 'text') value = await conceal(context, customer ?? actor.id, typed || undefined);
      else if (question.kind !== 'choice') value = await numberIn(db, typed, question);
      if (value === undefined) throw refusal('flow_answer_unfit');
      await db.update(flowMessages).set({ answer: { value } }).where(eq(flowMessages.id, id));
      context.signal({ ...addressOf(session), name: 'answered', data: { id } });
      return null;
    },
  });

/** The row's lock decides between an answer and the time-out, so no answer is both accepted and lost. */
export const readAnswer = localTool({
  name: 'flow.readAnswer',
  input: z.object({ id: z.int() }),
  output: z.unknown(),
  async run({ id }, { db }) {
    const [message] = await messageById(db, id).for('no key update');
    if (!message) throw refusal('flow_stopped');
    if (!message.answer) throw refusal('flow_unanswered');
    return message.answer.value;
  },
});
