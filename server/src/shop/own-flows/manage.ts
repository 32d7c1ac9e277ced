import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { reachableCustomers, tellStaff } from '../customers/queries.ts';
import { lockPeopleAsOwner } from '../customers/roles.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell, withdrawBulk } from '../notices/outbox.ts';
import { conceal, shopSubject } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkFlowSource } from './check.ts';
import { clockFlow } from './clock.ts';
import { FlowName } from './file/format.ts';
import { longestFlow } from './file/source.ts';
import { allVersions, findFlow, type OwnFlow } from './queries.ts';
import { ownFlows } from './tables.ts';
import { runningSupplement, stoppedSupplement, supplementName } from './version.ts';
import { newSecret } from './webhook.ts';

/** Telegram's menu takes 100 commands. */
const mostFlows = 50;

export const Source = z.object({ source: z.string().max(longestFlow) });
export const Named = z.object({ name: FlowName });
const Hashed = z.object({ hash: z.string().max(64) });

const announceFlows = (context: LocalContext) => announce(context, { topic: 'flows', right: 'own' });

/** The lock on people also makes changes to flows take turns. */
async function lockFlow(context: LocalContext, name: string) {
  await lockPeopleAsOwner(context);
  return found(await findFlow(context.db, name));
}

const triggerOf = ({ running, approved }: OwnFlow) => (running ? approved?.on : undefined);

/** Each chat has its own menu, in its own language. They are redrawn behind everything that matters more. */
async function redrawMenus(context: LocalContext) {
  const notice = { key: 'commands' } as const;
  await withdrawBulk(context.db, notice);
  const people = await reachableCustomers(context.db);
  for (let from = 0; from < people.length; from += 5000)
    await tell(context, people.slice(from, from + 5000), notice, { bulk: true });
}

/** Saves a change, and brings the gate, the triggers and the menus into line with it. */
async function change(context: LocalContext, before: OwnFlow, changes: Partial<OwnFlow>) {
  const after = { ...before, ...changes };
  const { name, approved, running } = after;
  if (approved) context.install(supplementName(name), (running ? runningSupplement : stoppedSupplement)(approved));
  const [was, on] = [triggerOf(before), triggerOf(after)];
  if (!isDeepStrictEqual(was, on)) {
    after.clock = on && 'every' in on ? randomUUID() : null;
    if (after.clock)
      context.start({ flow: clockFlow.name, key: after.clock, input: { name, id: after.clock, since: context.now } });
    if ([was, on].some((trigger) => trigger && 'command' in trigger)) await redrawMenus(context);
  }
  await context.db.update(ownFlows).set(after).where(eq(ownFlows.name, name));
  announceFlows(context);
  return null;
}

async function remove(context: LocalContext, flow: OwnFlow) {
  await change(context, flow, { running: false });
  await context.db.delete(ownFlows).where(eq(ownFlows.name, flow.name));
  return null;
}

/** Stores a version and asks the owners about it. The approved one, if any, runs on meanwhile. */
export const addFlowTool = (shop: Shop) =>
  localTool({
    name: 'flow.add',
    input: Source,
    output: Named.extend({ ...Hashed.shape, awaitsApproval: z.boolean() }),
    async run({ source }, context) {
      const { db } = context;
      await lockPeopleAsOwner(context);
      const { version, faults } = checkFlowSource(shop.runtime, source, await allVersions(db));
      if (!version) throw refusal('invalid_request', { problem: `${faults[0]?.line}: ${faults[0]?.message}` });
      const { hash, flow } = version;
      const { name } = flow;
      const known = await findFlow(db, name);
      const awaitsApproval = known?.approved?.hash !== hash;
      const versions = awaitsApproval ? { pending: version } : { approved: version, pending: null };
      if (known) await db.update(ownFlows).set(versions).where(eq(ownFlows.name, name));
      else if ((await db.$count(ownFlows)) >= mostFlows) throw refusal('too_many_flows', { most: mostFlows });
      else
        await db
          .insert(ownFlows)
          .values({ ...versions, name, secret: await conceal(context, shopSubject, newSecret()) });
      if (awaitsApproval && known?.pending?.hash !== hash)
        await tellStaff(context, 'own', { key: 'flow_review', name, hash });
      announceFlows(context);
      return { name, hash, awaitsApproval };
    },
  });

/** The answer is to one version: a file that was added since then needs its own. */
export const reviewFlow = localTool({
  name: 'flow.review',
  input: Named.extend({ ...Hashed.shape, approve: z.boolean() }),
  output: nothing,
  // Rejecting a flow's only version removes the flow.
  context: async ({ name, approve }, db) =>
    approve || (await findFlow(db, name))?.approved ? {} : { includes: [{ tool: 'flow.remove', args: { name } }] },
  async run({ name, hash, approve }, context) {
    const flow = await lockFlow(context, name);
    await context.recheck();
    if (approve && flow.approved?.hash === hash) return null;
    if (flow.pending?.hash !== hash) throw refusal('flow_changed');
    if (approve) return change(context, flow, { approved: flow.pending, pending: null, running: true, problem: null });
    return flow.approved ? change(context, flow, { pending: null }) : remove(context, flow);
  },
});

export const switchFlow = localTool({
  name: 'flow.switch',
  input: Named.extend({ running: z.boolean() }),
  output: nothing,
  async run({ name, running }, context) {
    const flow = await lockFlow(context, name);
    if (running && !flow.approved) throw refusal('flow_not_approved');
    return change(context, flow, { running });
  },
});

export const removeFlow = localTool({
  name: 'flow.remove',
  input: Named,
  output: nothing,
  run: async ({ name }, context) => remove(context, await lockFlow(context, name)),
});
