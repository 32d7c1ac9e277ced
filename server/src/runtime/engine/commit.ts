import { type Db, sqlOf } from '../../database/connect.ts';
import { sendOff } from '../../database/haste.ts';
import { statusOf } from '../flows/state.ts';
import type { Appended } from '../journal/entry.ts';
import type { Letter } from '../messages.ts';

export const newsChannel = 'tillroll_news';

/** What one session adds in one commit. */
export interface Write {
  /** The number of the library's edition that it was made with. */
  edition: number;
  entries: Appended[];
  last: Appended;
  dueAt: number | null;
  leaseUntil: number;
  /** The inbox row that it applies. */
  source: string | undefined;
  letters: (Letter & { dueAt: number })[];
  news: string[];
}

type Query = ReturnType<typeof sqlOf>;

/** The edition in force. It rides along in statements that are sent anyway, so no step waits for it. */
export const editionInForce = (query: Query) => query`(select coalesce(sum(revision), 0)::int from supplements)`;

/** Hashes, ids and JSON have no line breaks, so a column of them travels as lines, with nothing to escape. */
const lines = (texts: string[]) => texts.join('\n');

const isStart = ({ last, entries }: Write) => last.session.seq === entries.length;

const nobody = (query: Query) => query`select null::text as id where false`;

const startSessions = (query: Query) => query`
  insert into sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at)
  select id, flow, seq, head, status, state::json, due_at, lease_until, at from wanted where seq = added
  on conflict do nothing
  returning id`;

const moveSessions = (query: Query) => query`
  insert into sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at)
  select id, flow, seq, head, status, state::json, due_at, lease_until, at from wanted w
  where seq > added and (select seq from sessions where id = w.id for update skip locked) = seq - added
  on conflict (id) do update set
    flow = excluded.flow, seq = excluded.seq, head = excluded.head, status = excluded.status,
    state = excluded.state, due_at = excluded.due_at,
    lease_until = greatest(sessions.lease_until, excluded.lease_until)
  returning id`;

const markApplied = (query: Query) => query`,
  applied as (
    insert into inbox (source) select source from wanted where source is not null and id in (select id from won)
    on conflict (source) do update set message = null, due_at = null
  )`;

function sendLetters(query: Query, writes: Write[]) {
  const letters = writes.flatMap(({ last, letters }) => letters.map((letter) => ({ from: last.session.id, letter })));
  return query`,
    sent as (
      insert into inbox (source, message, due_at)
      select source, message::json, due_at from unnest(
        (select ${letters.map(({ from }) => from)}::text[]),
        ${letters.map(({ letter }) => letter.source)}::text[],
        string_to_array(${lines(letters.map(({ letter }) => JSON.stringify(letter.message)))}, chr(10)),
        ${letters.map(({ letter }) => letter.dueAt)}::bigint[]
      ) as l (sender, source, message, due_at)
      where sender in (select id from won)
      order by source
      on conflict do nothing
    )`;
}

function publishNews(query: Query, writes: Write[]) {
  const news = writes.flatMap(({ last, news }) => news.map((text) => ({ from: last.session.id, text })));
  return query`, (
    select count(pg_notify(${newsChannel}, text))
    from unnest((select ${news.map(({ from }) => from)}::text[]), ${news.map(({ text }) => text)}::text[])
      as n (sender, text)
    where sender = won.id
  )`;
}

/**
 * Writes any number of sessions with one statement, which returns those that won. A session loses if it is locked,
 * has moved on since it was read, already exists when it is started, or applies a message that was applied before.
 * All lose if any was made with an edition of the library that is no longer in force.
 *
 * Rows are changed through `on conflict`, which always goes by the primary key: the plan for a join would be chosen
 * while the tables are small and kept while they grow. A part with no rows is left out, as it costs even when idle.
 * One array of each set is behind a `select`: a planner that sees how few the rows are plans anew every time.
 * In a select list the `unnest`s run side by side, while in `from` each would first be copied to a store of its own.
 */
function statementFor(query: Query, writes: Write[], ending = query``) {
  const sessions = writes.map(({ last }) => last.session);
  const entries = writes.flatMap((write) => write.entries);
  const applies = writes.some(({ source }) => source !== undefined);
  return query`
    with wanted as (
      select * from (select
        unnest(string_to_array(${lines(sessions.map(({ id }) => id))}, chr(10))) as id,
        unnest(string_to_array(${lines(sessions.map(({ flow }) => flow))}, chr(10))) as flow,
        unnest((select ${sessions.map(({ seq }) => seq)}::int[])) as seq,
        unnest(string_to_array(${lines(sessions.map(({ head }) => head))}, chr(10))) as head,
        unnest(string_to_array(${lines(sessions.map(({ state }) => statusOf(state)))}, chr(10))) as status,
        unnest(string_to_array(${lines(writes.map(({ last }) => last.stateText))}, chr(10))) as state,
        unnest(${writes.map(({ dueAt }) => dueAt)}::bigint[]) as due_at,
        unnest(${writes.map(({ leaseUntil }) => leaseUntil)}::bigint[]) as lease_until,
        unnest(${writes.map((write) => Math.trunc(write.entries[0]?.entry.event.at ?? 0))}::bigint[]) as at,
        unnest(${writes.map((write) => write.entries.length)}::int[]) as added,
        unnest(${writes.map(({ source }) => source ?? null)}::text[]) as source
      ) w
      where ${editionInForce(query)} = ${Math.min(...writes.map(({ edition }) => edition))}
      ${applies ? query`and (select due_at is null from inbox where source = w.source) is not true` : query``}
      order by id
    ), started as (
      ${writes.some(isStart) ? startSessions(query) : nobody(query)}
    ), moved as (
      ${writes.every(isStart) ? nobody(query) : moveSessions(query)}
    ), won as (
      select id from started union all select id from moved
    ), journalled as (
      insert into journal (session, seq, hash, entry)
      select session, seq, hash, entry::json from (select
        unnest(string_to_array(${lines(entries.map(({ session }) => session.id))}, chr(10))) as session,
        unnest((select ${entries.map(({ session }) => session.seq)}::int[])) as seq,
        unnest(string_to_array(${lines(entries.map(({ session }) => session.head))}, chr(10))) as hash,
        unnest(string_to_array(${lines(entries.map(({ text }) => text))}, chr(10))) as entry
      ) e
      where session in (select id from won)
    )
    ${applies ? markApplied(query) : query``}
    ${writes.some(({ letters }) => letters.length > 0) ? sendLetters(query, writes) : query``}
    select id ${writes.some(({ news }) => news.length > 0) ? publishNews(query, writes) : query``} from won ${ending}`;
}

/** Says which of the writes won. */
export async function commit(db: Db, writes: Write[]) {
  const winners = new Set((await statementFor(sqlOf(db), writes)).map(({ id }) => id));
  return writes.map(({ last }) => winners.has(last.session.id));
}

/** For a transaction whose `commit` is sent before the answer comes: a loser's statement fails, on a cast. */
export function commitOrFail(db: Db, write: Write) {
  const query = sqlOf(db);
  const check = query`limit coalesce((select '1' from won), 'Another commit came first')::int`;
  return sendOff(query, statementFor(query, [write], check));
}
