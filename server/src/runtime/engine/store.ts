import { and, eq, lte, sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import type { Session } from '../journal/entry.ts';
import type { Letter } from '../messages.ts';
import { inbox, sessions } from '../tables.ts';
import { batched } from './batch.ts';
import { commit, editionInForce, type Write } from './commit.ts';

/** How long work that a process has taken stays its own without a sign of life. */
export const leaseMs = 4000;

export const claimSize = 200;

export interface Stored extends Session {
  leaseUntil: number;
}

/** `pending` says whether the message that was asked about still has to be applied. */
export interface Loaded {
  session: Stored | undefined;
  pending: boolean;
  /** The library's edition that was in force when it was read. */
  edition?: number;
}

type Row = Omit<Stored, 'id' | 'state'> & { id: string | null; state: string; pending: boolean; edition: number };

const toLoaded = ({ id, state, pending, edition, ...row }: Row): Loaded => ({
  session: id === null ? undefined : { ...row, id, state: JSON.parse(state) },
  pending,
  edition,
});

export type Store = ReturnType<typeof createStore>;

// `offset 0` keeps this one look-up by key for each row, whatever the table's size when the plan is made.
const withSession = `
  ${editionInForce} as edition, s.id, s.flow, s.seq, s.head, s.state::text, s.lease_until::float8 as "leaseUntil"
  from wanted w left join lateral (select * from sessions where id = w.session offset 0) s on true
  order by w.place`;

const loading = `
  with wanted as (
    select * from unnest((select $1::text[]), $2::text[]) with ordinality as w (session, source, place)
  )
  select (select due_at is null from inbox where source = w.source) is not true as pending, ${withSession}`;

const receiving = `
  with wanted as (
    select * from unnest($1::text[], (select $2::text[]), $3::text[], $4::bigint[])
      with ordinality as w (session, source, message, due_at, place)
  ), stored as (
    insert into inbox (source, message, due_at)
    select source, message::json, due_at from wanted order by source, place
    on conflict do nothing
    returning source
  )
  select w.source in (select source from stored)
    and w.place = min(w.place) over (partition by w.source) as pending, ${withSession}`;

export function createStore(db: Db) {
  const query = sqlOf(db);

  async function load(wanted: { session: string; source?: string }[]) {
    const columns = [wanted.map(({ session }) => session), wanted.map(({ source }) => source ?? null)];
    return (await query.unsafe<Row[]>(loading, columns)).map(toLoaded);
  }

  /** Stores messages, and reads their sessions in the same round trip. A repeat is not `pending`. */
  async function receive(letters: (Letter & { dueAt: number })[]) {
    const rows = await query.unsafe<Row[]>(receiving, [
      letters.map(({ message }) => message.session),
      letters.map(({ source }) => source),
      letters.map(({ message }) => JSON.stringify(message)),
      letters.map(({ dueAt }) => dueAt),
    ]);
    return rows.map(toLoaded);
  }

  const due = (table: typeof sessions | typeof inbox, key: typeof sessions.id | typeof inbox.source, now: number) => {
    const next = db.select({ key }).from(table).where(lte(table.dueAt, now)).orderBy(table.dueAt).limit(claimSize);
    return sql`${key} = any(array(${next.for('update', { skipLocked: true })}))`;
  };

  return {
    load: batched(load),
    receive: batched(receive),
    commit: batched((writes: Write[]) => commit(db, writes)),

    /** Marks a message as dealt with when no session will apply it. */
    async discard(source: string) {
      await db.update(inbox).set({ message: null, dueAt: null }).where(eq(inbox.source, source));
    },

    async postpone(source: string, dueAt: number) {
      await db
        .update(inbox)
        .set({ dueAt })
        .where(and(eq(inbox.source, source), sql`${inbox.dueAt} is not null`));
    },

    async renewLeases(ids: string[], now: number) {
      await query`
        update sessions set lease_until = greatest(lease_until, ${now + leaseMs})
        where id = any(array(select id from sessions where id = any(${ids}::text[]) for update skip locked))`;
    },

    async claimSessions(now: number) {
      const claim = db
        .update(sessions)
        .set({ dueAt: now + leaseMs })
        .where(due(sessions, sessions.id, now));
      return (await claim.returning({ id: sessions.id })).map(({ id }) => id);
    },

    async claimLetters(now: number): Promise<Letter[]> {
      const rows = await db
        .update(inbox)
        .set({ dueAt: now + leaseMs })
        .where(due(inbox, inbox.source, now))
        .returning();
      const letters = rows.flatMap(({ source, message }) => (message ? { source, message } : []));
      return letters.sort((a, b) => a.message.event.at - b.message.event.at);
    },
  };
}
