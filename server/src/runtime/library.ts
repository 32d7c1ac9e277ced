import { eq, sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../database/connect.ts';
import { callFlow, denialFlow } from './built-in.ts';
import { checkFlows, checkShipped, checkSupplement } from './check.ts';
import { type Edition, makeEdition, type Supplement, versionOf } from './edition.ts';
import { editionInForce } from './engine/commit.ts';
import type { Flow } from './flows/flow.ts';
import type { Policy } from './gate.ts';
import { own } from './json.ts';
import * as tables from './tables.ts';
import type { Tool } from './tool.ts';

export interface Definitions {
  flows: Flow[];
  tools: Tool[];
  policy: Policy;
  /** The tool that is called, by the role `runtime`, with `{ session, incident }` when a person is needed. */
  raiseWith: string;
  /** The tool that is called in the same way with a `HoldReport`, when a call is held and when that has ended. */
  reportWith?: string;
}

export async function storeSupplement(db: Db, name: string, supplement: Supplement) {
  const { supplements } = tables;
  await db
    .insert(supplements)
    .values({ name, supplement, revision: 1 })
    .onConflictDoUpdate({ target: supplements.name, set: { supplement, revision: sql`${supplements.revision} + 1` } });
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;

/**
 * This process's flows, tools and policy, with the supplements that the database adds to them.
 * Flows and policies are stored by hash, where older versions are found too.
 */
export async function openLibrary(db: Db, definitions: Definitions, now: () => number) {
  const versions = [...definitions.flows, ...definitions.tools.map(callFlow), denialFlow].map(versionOf);
  const shipped = { ...definitions, versions };
  const tools = new Map(definitions.tools.map((tool) => [tool.name, tool]));
  const byHash = new Map<string, Flow>();
  let installed: { name: string; supplement: Supplement }[] = [];
  let edition = makeEdition(shipped, [], -1);
  checkShipped(definitions, edition);

  async function keep({ versions, policy, policyHash }: Edition) {
    const createdAt = now();
    // In one order, or two processes that start together could deadlock.
    const added = [...versions.values()]
      .filter(({ hash }) => !byHash.has(hash))
      .map((version) => ({ ...version, createdAt }))
      .sort((a, b) => (a.hash < b.hash ? -1 : 1));
    if (added.length > 0) await db.insert(tables.flows).values(added).onConflictDoNothing();
    await db.insert(tables.policies).values({ hash: policyHash, policy, createdAt }).onConflictDoNothing();
    for (const { hash, flow } of added) byHash.set(hash, flow);
  }

  /** A stored flow that no longer fits this release's tools cannot be started, and must not stop the rest. */
  const usable = ({ flows = [], ...rest }: Supplement) => ({
    ...rest,
    flows: flows.filter((flow) => checkFlows([flow], tools).length === 0),
  });

  async function load() {
    const rows = await db.select().from(tables.supplements).orderBy(tables.supplements.name);
    const number = rows.reduce((sum, { revision }) => sum + revision, 0);
    const next = makeEdition(
      shipped,
      rows.map(({ supplement }) => usable(supplement)),
      number,
    );
    await keep(next);
    if (number > edition.number) [edition, installed] = [next, rows];
  }

  let loading: Promise<void> | undefined;

  /** Catches up with the database. It uses the pool, so no transaction may call it. */
  async function refresh() {
    const query = sqlOf(db);
    const [row] = await query.unsafe<{ number: number }[]>(`select ${editionInForce} as number`);
    while (edition.number < (row?.number ?? 0)) {
      loading ??= load().finally(() => (loading = undefined));
      await loading;
    }
    return edition;
  }

  function current(name: string) {
    const version = edition.versions.get(name);
    if (!version) throw new Error(`There is no flow "${name}"`);
    return version;
  }

  const besides = (name: string) => installed.flatMap((other) => (other.name === name ? [] : other.supplement));
  const draft = (name: string, supplement: Supplement) => makeEdition(shipped, [...besides(name), supplement], -1);

  await refresh();
  return {
    tools,
    edition: () => edition,
    refresh,
    current,
    latest: (name: string) => edition.versions.get(name),
    /** The edition that installing a supplement would make. */
    draft,

    /** Another process may have installed a flow that this one has not met. */
    lookFor: (name: string) => (edition.versions.has(name) ? undefined : refresh()),

    check(name: string, supplement: Supplement) {
      const others = [...versions.map(({ flow }) => flow), ...besides(name).flatMap(({ flows = [] }) => flows)];
      return checkSupplement(supplement, draft(name, supplement), tools, (flow) =>
        others.some((other) => other.name === flow),
      );
    },

    event(flow: string, type: 'fact' | 'command', name: string) {
      const event = own(current(flow).flow.events, name);
      if (!event || (event.kind === 'command') !== (type === 'command'))
        throw new Error(`Flow "${flow}" has no ${type} "${name}"`);
      return event.schema;
    },

    async version(hash: string) {
      const flow =
        byHash.get(hash) ?? (await db.select().from(tables.flows).where(eq(tables.flows.hash, hash)))[0]?.flow;
      if (!flow) throw new Error(`The flow version ${hash} is not stored`);
      byHash.set(hash, flow);
      return flow;
    },
  };
}
