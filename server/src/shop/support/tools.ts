import { and, count, eq, gt, ne, not } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { type LocalContext, localTool, reference } from '../../runtime/index.ts';
import { unblockedCustomer } from '../customers/blocks.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { refusal } from '../refusal.ts';
import { supportSession } from './flow.ts';
import { conversations, supportMessages } from './tables.ts';

const rate = { most: 10, minutes: 10 };

const Address = z.object({ conversation: z.string(), customer: z.string() });
const Message = Address.extend({ key: z.string(), text: reference, order: z.string().nullable() });

export async function checkMayWrite(db: Db, customer: string, now: number) {
  await unblockedCustomer(db, customer);
  const [recent] = await db
    .select({ messages: count() })
    .from(supportMessages)
    .innerJoin(conversations, eq(conversations.id, supportMessages.conversation))
    .where(
      and(
        eq(conversations.customer, customer),
        not(supportMessages.fromStaff),
        gt(supportMessages.createdAt, now - rate.minutes * 60_000),
      ),
    );
  if (recent && recent.messages >= rate.most) throw refusal('too_many_messages', rate);
}

const announceChange = (context: LocalContext, person: string) =>
  announce(context, { topic: 'support', person, right: 'fulfil' });

/** Returns the message's id, or nothing if it was added before. */
async function add(context: LocalContext, { customer, ...message }: z.infer<typeof Message>, fromStaff: boolean) {
  const { db, now } = context;
  const [added] = await db
    .insert(supportMessages)
    .values({ ...message, fromStaff, createdAt: now })
    .onConflictDoNothing()
    .returning({ id: supportMessages.id });
  if (!added) return undefined;
  const set = { status: fromStaff ? 'answered' : 'waiting', lastMessage: added.id } as const;
  await db
    .insert(conversations)
    .values({ id: message.conversation, customer, ...set })
    .onConflictDoUpdate({ target: conversations.id, set });
  announceChange(context, customer);
  return added.id;
}

export const write = localTool({
  name: 'support.write',
  input: Message,
  output: nothing,
  async run(input, context) {
    await checkMayWrite(context.db, input.customer, context.now);
    const message = await add(context, input, false);
    if (message)
      await tellStaff(context, 'fulfil', { key: 'staff_support', conversation: input.conversation, message });
    return null;
  },
});

export const reply = localTool({
  name: 'support.reply',
  input: Message,
  output: nothing,
  async run(input, context) {
    const message = await add(context, input, true);
    if (message) await tell(context, input.customer, { key: 'support_reply', message });
    return null;
  },
});

export const close = localTool({
  name: 'support.close',
  input: Address,
  output: nothing,
  async run({ conversation, customer }, context) {
    await context.db.update(conversations).set({ status: 'closed' }).where(eq(conversations.id, conversation));
    announceChange(context, customer);
    return null;
  },
});

/** An erased customer can get no answer. */
export async function closeForErasure({ db, signal }: LocalContext, customer: string) {
  const open = and(eq(conversations.customer, customer), ne(conversations.status, 'closed'));
  for (const { id } of await db.select().from(conversations).where(open))
    signal({ ...supportSession(id), name: 'erased' });
}
