import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { addressOf, incidentSchema, type LocalContext, localTool } from '../../runtime/index.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing, rowId } from '../fields.ts';
import { announce } from '../news.ts';
import type { Actions } from './item.ts';
import { attention } from './tables.ts';

export const isOpen = isNull(attention.settledAt);

/** Puts something on the list of what a person must decide, and tells those who can. */
export async function raise(context: LocalContext, item: Omit<typeof attention.$inferInsert, 'createdAt'>) {
  const added = await context.db
    .insert(attention)
    .values({ ...item, createdAt: context.now })
    .returning({ id: attention.id });
  for (const { id } of added) await tellStaff(context, 'refund', { key: 'attention', item: id });
  announce(context, { topic: 'attention', right: 'refund' });
}

async function settleWhere(context: LocalContext, match: SQL) {
  const settled = await context.db
    .update(attention)
    .set({ settledAt: context.now })
    .where(and(match, isOpen))
    .returning();
  // An order that is no longer held back has its steps again.
  for (const { kind, order } of settled)
    if (kind === 'dispute' && order) announce(context, { topic: 'order', id: order, right: 'orders' });
  announce(context, { topic: 'attention', right: 'refund' });
}

/** Takes off the list what has resolved itself. */
export const settleAbout = (context: LocalContext, about: string) => settleWhere(context, eq(attention.about, about));

export const isRaised = async (db: Db, about: string) =>
  (await db.$count(attention, and(eq(attention.about, about), isOpen))) > 0;

/** A dispute holds its order back until it is closed, or staff decide to go on. */
export async function disputedAmong(db: Db, orders: string[]) {
  if (orders.length === 0) return [];
  const rows = await db
    .select({ order: attention.order })
    .from(attention)
    .where(and(inArray(attention.order, orders), eq(attention.kind, 'dispute'), isOpen));
  return rows.flatMap(({ order }) => order ?? []);
}

export const isDisputed = async (db: Db, order: string) => (await disputedAmong(db, [order])).length > 0;

export const settleItem = localTool({
  name: 'attention.settle',
  input: z.object({ item: rowId, action: z.string() }),
  output: nothing,
  async run({ item }, context) {
    await settleWhere(context, eq(attention.id, item));
    return null;
  },
});

/** The gate decides which of a parked session's commands are offered. */
const actionsFor = (session: string, { kind }: z.infer<typeof incidentSchema>): Actions =>
  kind === 'parked'
    ? { retry: { session, command: 'session:retry' }, cancel: { session, command: 'session:cancel' } }
    : { dismiss: null };

/** These reach nothing outside the shop, and their undo clears away whatever a call that was given up may have written. */
const leavingNothing = ['import', 'report'];

export const raiseIncident = localTool({
  name: 'attention.raise',
  input: z.object({ session: z.string(), incident: incidentSchema }),
  output: nothing,
  async run({ session, incident }, context) {
    const { flow, key } = addressOf(session);
    if (incident.kind === 'uncertain' && leavingNothing.includes(flow)) return null;
    // The keys of payments and refunds start with their order's id.
    const order = ['order', 'payment', 'refund'].includes(flow) ? key.split('.')[0] : undefined;
    const actions = actionsFor(session, incident);
    await raise(context, { kind: incident.kind, order, about: session, facts: { detail: incident.detail }, actions });
    return null;
  },
});
