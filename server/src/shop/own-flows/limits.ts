import { dayMs, hourMs } from '@tillroll/shared';
import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { ownFlowRole } from '../access.ts';
import { unblockedCustomer } from '../customers/blocks.ts';
import { findCustomer } from '../customers/queries.ts';
import { nothing } from '../fields.ts';
import { getOrder } from '../orders/order.ts';
import { refusal } from '../refusal.ts';
import { commandsFor, limitsOf } from './queries.ts';
import { flowUsage, ownFlows } from './tables.ts';

const windowMs = { runsPerHour: hourMs, messagesPerDay: dayMs, staffMessagesPerDay: dayMs };

/** Counts one use against a limit of a flow, by default the caller. A window opens with its first use. */
export async function spend(
  { db, now, actor }: LocalContext,
  kind: keyof typeof windowMs,
  person = '',
  flow = actor.id,
) {
  const most = (await limitsOf(db, flow))[kind];
  const over = sql`${flowUsage.until} <= ${sql.param(now, flowUsage.until)}`;
  const [usage] = await db
    .insert(flowUsage)
    .values({ person, flow, kind, until: now + windowMs[kind], used: 1 })
    .onConflictDoUpdate({
      target: [flowUsage.person, flowUsage.flow, flowUsage.kind],
      set: {
        used: sql`case when ${over} then 1 else ${flowUsage.used} + 1 end`,
        until: sql`case when ${over} then excluded.until else ${flowUsage.until} end`,
      },
    })
    .returning();
  if (usage && usage.used > most) throw refusal('flow_limit');
}

/** Counts one message to a customer. The run stops if they have been blocked or erased. */
export async function spendOnCustomer(context: LocalContext, id: string | null) {
  const customer = id === null ? undefined : await findCustomer(context.db, id);
  if (!customer || customer.blocked) throw refusal('flow_stopped');
  await spend(context, 'messagesPerDay', customer.id);
  return customer.id;
}

/** A person starts a flow only by a command that is theirs to give, and only about themselves. */
async function checkCommand(db: Db, person: string, flow: string, customer?: string) {
  const commands = await commandsFor(db, await unblockedCustomer(db, person));
  if (customer !== person || !commands.some((command) => command.flow === flow)) throw refusal('flow_stopped');
}

/** The first step of every run, made as its starter. Flows that start each other in a circle are cut off here. */
export const admit = localTool({
  name: 'flow.admit',
  input: z.object({ flow: z.string(), customer: z.string().optional(), order: z.string().optional() }),
  output: nothing,
  async run({ flow, customer, order }, context) {
    const { role, id } = context.actor;
    if (role !== 'flow' && role !== ownFlowRole) await checkCommand(context.db, id, flow, customer);
    // The customer of a counter sale is only whoever rang it up.
    if (order && (await getOrder(context.db, order)).fulfilment === 'counter') throw refusal('flow_stopped');
    await spend(context, 'runsPerHour', customer, flow);
    return null;
  },
});

export const noteProblem = localTool({
  name: 'flow.noteProblem',
  input: z.object({ problem: z.string() }),
  output: nothing,
  async run({ problem }, { db, now, actor }) {
    await db.update(ownFlows).set({ problem, problemAt: now }).where(eq(ownFlows.name, actor.id));
    return null;
  },
});
