import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { can, type Person, type Right } from '../access.ts';
import { refusal } from '../refusal.ts';
import type { Audience, Limits, Trigger } from './file/format.ts';
import { ownFlows } from './tables.ts';

export type OwnFlow = typeof ownFlows.$inferSelect;

export const allFlows = (db: Db) => db.select().from(ownFlows).orderBy(ownFlows.name);

export const findFlow = async (db: Db, name: string) =>
  (await db.select().from(ownFlows).where(eq(ownFlows.name, name)))[0];

export const allVersions = async (db: Db) =>
  (await allFlows(db)).flatMap(({ approved, pending }) => [approved, pending].filter((version) => version !== null));

/** The flows that are running, without the bulk of their versions. */
const runningFlows = (db: Db, name?: string) =>
  db
    .select({
      name: ownFlows.name,
      on: sql<Trigger>`${ownFlows.approved} -> 'on'`,
      limits: sql<Limits>`${ownFlows.approved} -> 'limits'`,
    })
    .from(ownFlows)
    .where(and(eq(ownFlows.running, true), name === undefined ? undefined : eq(ownFlows.name, name)))
    .orderBy(ownFlows.name);

export async function limitsOf(db: Db, name: string) {
  const [flow] = await runningFlows(db, name);
  if (!flow) throw refusal('flow_stopped');
  return flow.limits;
}

export const rightOf = {
  staff: 'fulfil',
  managers: 'refund',
  owners: 'own',
} as const satisfies Record<Exclude<Audience, 'customer'>, Right>;

/** The commands of running flows that a person may give. */
export const commandsFor = async (db: Db, person: Person) =>
  (await runningFlows(db)).flatMap(({ name, on }) =>
    'command' in on && (on.for === 'customer' || can(person, rightOf[on.for])) ? { flow: name, ...on } : [],
  );
