import { Refusal } from '@tillroll/shared';
import { desc, eq, like, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import type { Policy } from '../gate.ts';
import type { Library } from '../library.ts';
import { addressOf } from '../messages.ts';
import * as tables from '../tables.ts';
import type { Choices, Fork, Supposition } from './fork.ts';
import { createHistory, pageSize } from './history.ts';
import { createList } from './list.ts';
import { eventOf, eventsAt } from './suppose.ts';
import { graphOf, type Step, type Steps } from './view.ts';
import { whatIf } from './what-if.ts';

function need<Value>(value: Value | undefined) {
  if (value === undefined) throw new Refusal('not_found');
  return value;
}

/** Loads each of some hashes once, and returns the look-up. */
async function loadAll<Value>(hashes: (string | undefined)[], load: (hash: string) => Promise<Value>) {
  const wanted = [...new Set(hashes.flatMap((hash) => hash || []))];
  const loaded = new Map(await Promise.all(wanted.map(async (hash) => [hash, await load(hash)] as const)));
  return (hash: string) => need(loaded.get(hash));
}

const withEffect = (policy: Policy, changed: Supposition['rule']): Policy => ({
  ...policy,
  rules: policy.rules.flatMap((rule) => {
    if (rule.id !== changed?.id) return rule;
    // An approval only narrows what is allowed, so the rule must go on allowing.
    const kept = changed.effect === 'approve' ? [{ ...rule, effect: 'allow' as const }] : [];
    return [...kept, { ...rule, effect: changed.effect }];
  }),
});

/** Reads sessions in the trace projection. It only ever selects. */
export function createInspector(db: Db, library: Library) {
  const history = createHistory(db, library);
  const list = createList(db);

  async function sessionWith(id: string, seq: number) {
    const [session] = await list.find([id]);
    if (!session || seq > session.steps) throw new Refusal('not_found');
    return session;
  }

  async function graphsOf(steps: Step[]) {
    const hashes = [...new Set(steps.flatMap(({ flow }) => flow || []))];
    return Object.fromEntries(
      await Promise.all(hashes.map(async (hash) => [hash, graphOf(await library.version(hash))])),
    );
  }

  async function versionsOf(id: string) {
    const { flow: name } = addressOf(id);
    const mentioning = like(sql`${tables.flows.flow}::text`, `%"${name}"%`);
    const rows = await db.select().from(tables.flows).where(mentioning).orderBy(desc(tables.flows.createdAt));
    return rows.flatMap(({ hash, createdAt, flow }) =>
      flow.name === name ? { hash, createdAt, current: hash === library.latest(name)?.hash } : [],
    );
  }

  const policyOf = async (hash: string) =>
    need((await db.select().from(tables.policies).where(eq(tables.policies.hash, hash)))[0]).policy;

  return {
    ...list,

    /** Up to a page of the steps that follow entry `after`, each with its state. */
    async steps(id: string, after: number): Promise<z.infer<typeof Steps>> {
      await sessionWith(id, after);
      const { before, steps } = await history.pageAfter(id, after);
      return { steps, trail: before.trail, from: before.state?.at ?? null, graphs: await graphsOf(steps) };
    },

    /** What a fork after an entry can be given. */
    async choices(id: string, after: number): Promise<z.infer<typeof Choices>> {
      await sessionWith(id, after);
      const { state, flow } = await history.positionAt(id, after);
      const { hash, createdAt } = tables.policies;
      const policies = await db.select({ hash, createdAt }).from(tables.policies).orderBy(desc(createdAt));
      return {
        events: state ? eventsAt(await library.version(flow), state) : [],
        flows: await versionsOf(id),
        policies: policies.map((one) => ({ ...one, current: one.hash === library.edition().policyHash })),
      };
    },

    async fork(id: string, { after, event, flow, policy, rule }: Supposition): Promise<z.infer<typeof Fork>> {
      const session = await sessionWith(id, after);
      if (flow !== undefined) need((await versionsOf(id)).find(({ hash }) => hash === flow));
      const { before, entries } = await history.pageAfter(id, after);
      const used = [before, ...entries, { flow, policy }];
      const flowOf = await loadAll(
        used.map((one) => one.flow),
        library.version,
      );
      const policyFor = await loadAll(
        used.map((one) => one.policy),
        async (hash) => withEffect(await policyOf(hash), rule),
      );
      if (event && !before.state)
        throw new Refusal('invalid_request', { problem: 'No event can come before the start.' });

      const fork = whatIf({
        ...{ before, entries, flowOf },
        event: event && before.state && eventOf(library, flowOf(flow ?? before.flow), before.state, before.at, event),
        versionsFor: (entry) => ({ hash: flow ?? entry.flow, policy: policyFor(policy ?? entry.policy) }),
        readsContext: (tool) => library.tools.get(tool)?.context !== undefined,
      });
      return { ...fork, graphs: await graphsOf(fork.steps), cut: !event && session.steps > after + pageSize };
    },
  };
}
