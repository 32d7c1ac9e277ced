import { and, eq, gte, inArray, like, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, sqlOf } from '../../database/connect.ts';
import { addressOf } from '../messages.ts';
import { journal, sessions } from '../tables.ts';
import { Actor, Step, stateView } from './view.ts';

const pageSize = 50;
const mostRelated = 200;

export const Phase = z.enum(['open', 'parked', 'ended']);

export const Summary = Step.shape.state.pick({ at: true, status: true, parked: true, outcome: true }).extend({
  id: z.string(),
  flow: z.string(),
  /** How many entries it has. */
  steps: z.int(),
  startedAt: z.int(),
  starter: Actor,
});

export interface Filter {
  flow?: string;
  phase?: z.infer<typeof Phase>;
  /** Only sessions that started before this time, or at it and with a lower id. */
  before?: { at: number; id: string };
}

const flowName = sql`split_part(${sessions.id}, ':', 1)`;

export function createList(db: Db) {
  const query = sqlOf(db);

  async function summaries(match: SQL | undefined) {
    const rows = await db.select().from(sessions).where(match).orderBy(sessions.startedAt, sessions.id);
    return rows.map(({ id, seq, startedAt, state }) =>
      Summary.parse({
        ...stateView(state),
        id,
        flow: addressOf(id).flow,
        steps: seq,
        startedAt,
        starter: state.starter,
      }),
    );
  }

  /** The flows that have sessions, found by skipping through the index from one name to the next. */
  async function flows() {
    const rows = await query<{ name: string }[]>`
      with recursive names as (
        select min(split_part(id, ':', 1)) as name from sessions
        union all
        select (select min(split_part(id, ':', 1)) from sessions where split_part(id, ':', 1) > name)
        from names where name is not null
      )
      select name from names where name is not null`;
    return rows.map(({ name }) => name);
  }

  /** Those that exist, oldest first. */
  const find = (ids: string[]) => summaries(inArray(sessions.id, ids));

  return {
    flows,
    find,

    /** Newest first. It takes a page from each flow and phase and merges them, so one index serves every filter. */
    async list({ flow, phase, before = { at: Number.MAX_SAFE_INTEGER, id: '' } }: Filter) {
      const rows = await query<{ id: string }[]>`
        select s.id
        from unnest(${flow === undefined ? await flows() : [flow]}::text[]) as f (name),
          unnest(${phase ? [phase] : Phase.options}::text[]) as p (phase),
          lateral (
            select id, started_at from sessions
            where split_part(id, ':', 1) = f.name and phase = p.phase
              and (started_at, id) < (${before.at}::bigint, ${before.id}::text)
            order by started_at desc, id desc limit ${pageSize + 1}
          ) s
        order by s.started_at desc, s.id desc limit ${pageSize + 1}`;
      const items = (await find(rows.slice(0, pageSize).map(({ id }) => id))).reverse();
      return { items, more: rows.length > pageSize };
    },

    /** The sessions of a flow, from a time on, whose keys start with a text. */
    async withKey(flow: string, start: string, since: number) {
      const match = and(eq(flowName, flow), inArray(sessions.phase, Phase.options), gte(sessions.startedAt, since));
      const rows = await db
        .select({ id: sessions.id })
        .from(sessions)
        .where(and(match, sql`starts_with(${sessions.id}, ${`${flow}:${start}`})`))
        .limit(mostRelated);
      return rows.map(({ id }) => id);
    },

    /** The sessions that started or signalled any of these. */
    async causesOf(ids: string[]) {
      const rows = await db
        .select({ entry: journal.entry })
        .from(journal)
        .where(and(inArray(journal.session, ids), like(sql`${journal.entry}::text`, '%"cause":"entry:%#%')))
        .limit(mostRelated);
      return rows.flatMap(({ entry }) => /^entry:(.+)#\d+$/.exec(entry.cause)?.[1] ?? []);
    },
  };
}
