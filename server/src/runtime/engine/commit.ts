import { type Db, sqlOf } from '../../database/connect.ts';
import { sendOff } from '../../database/haste.ts';
import { statusOf } from '../flows/state.ts';
import type { Appended } from '../journal/entry.ts';
import type { Letter } from '../messages.ts';
import { rowsOf } from './rows.ts';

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

/** The edition in force. It rides along in statements that are sent anyway, so no step waits for it. */
export const editionInForce = '(select coalesce(sum(revision), 0)::int from supplements)';

const sessions = rowsOf<Write>({
  id: ['text', ({ last }) => last.session.id],
  flow: ['text', ({ last }) => last.session.flow],
  seq: ['int', ({ last }) => last.session.seq],
  head: ['text', ({ last }) => last.session.head],
  status: ['text', ({ last }) => statusOf(last.session.state)],
  state: ['text', ({ last }) => last.stateText],
  due_at: ['bigint', ({ dueAt }) => dueAt],
  lease_until: ['bigint', ({ leaseUntil }) => leaseUntil],
  at: ['bigint', ({ entries }) => Math.trunc(entries[0]?.entry.event.at ?? 0)],
  added: ['int', ({ entries }) => entries.length],
  source: ['text', ({ source }) => source],
});

const entries = rowsOf<Appended>({
  session: ['text', ({ session }) => session.id],
  seq: ['int', ({ session }) => session.seq],
  hash: ['text', ({ session }) => session.head],
  entry: ['text', ({ text }) => text],
});

const letters = rowsOf<{ sender: string; letter: Write['letters'][number] }>({
  sender: ['text', ({ sender }) => sender],
  source: ['text', ({ letter }) => letter.source],
  message: ['text', ({ letter }) => JSON.stringify(letter.message)],
  due_at: ['bigint', ({ letter }) => letter.dueAt],
});

const news = rowsOf<{ sender: string; text: string }>({
  sender: ['text', ({ sender }) => sender],
  text: ['text', ({ text }) => text],
});

const isStart = ({ last, entries }: Write) => last.session.seq === entries.length;

/** Which parts the statement needs. One with no rows is left out, as it costs even when idle. */
const partsFor = (writes: Write[], mustWin: boolean) => ({
  starts: writes.some(isStart),
  moves: !writes.every(isStart),
  applies: writes.some(({ source }) => source !== undefined),
  sends: writes.some(({ letters }) => letters.length > 0),
  publishes: writes.some(({ news }) => news.length > 0),
  mustWin,
});

const nobody = 'select null::text as id where false';

const insertSessions = `
  insert into sessions (id, flow, seq, head, status, state, due_at, lease_until, started_at)
  select id, flow, seq, head, status, state::json, due_at, lease_until, at from wanted w`;

const startSessions = `${insertSessions} where seq = added on conflict do nothing returning id`;

const moveSessions = `${insertSessions}
  where seq > added and (select seq from sessions where id = w.id for update skip locked) = seq - added
  on conflict (id) do update set
    flow = excluded.flow, seq = excluded.seq, head = excluded.head, status = excluded.status,
    state = excluded.state, due_at = excluded.due_at,
    lease_until = greatest(sessions.lease_until, excluded.lease_until)
  returning id`;

const markApplied = `, applied as (
  insert into inbox (source) select source from wanted where source is not null and id in (select id from won)
  on conflict (source) do update set message = null, due_at = null)`;

const sendLetters = (rows: string) => `, sent as (
  insert into inbox (source, message, due_at)
  select source, message::json, due_at from (${rows}) l where sender in (select id from won) order by source
  on conflict do nothing)`;

const publishNews = (rows: string) =>
  `, (select count(pg_notify('${newsChannel}', text)) from (${rows}) n where sender = won.id)`;

/** Plain SQL can raise an error only by failing at something, which here is a cast. */
const failIfLost = `limit coalesce((select '1' from won), 'Another commit came first')::int`;

/**
 * Writes any number of sessions, and returns those that won. A session loses if it is locked, has moved on since it
 * was read, already exists when it is started, or applies a message that was applied before. All lose if any was made
 * with an edition of the library that is no longer in force.
 *
 * Rows are changed through `on conflict`, which always goes by the primary key: the plan for a join would be chosen
 * while the tables are small and kept while they grow.
 */
function statementOf({ starts, moves, applies, sends, publishes, mustWin }: ReturnType<typeof partsFor>) {
  let count = 0;
  const next = () => `$${++count}`;
  return `
    with wanted as (
      select * from (${sessions.select(next)}) w
      where ${editionInForce} = ${next()}::int
      ${applies ? 'and (select due_at is null from inbox where source = w.source) is not true' : ''}
      order by id
    ), started as (${starts ? startSessions : nobody}
    ), moved as (${moves ? moveSessions : nobody}
    ), won as (
      select id from started union all select id from moved
    ), journalled as (
      insert into journal (session, seq, hash, entry)
      select session, seq, hash, entry::json from (${entries.select(next)}) e where session in (select id from won)
    )
    ${applies ? markApplied : ''}
    ${sends ? sendLetters(letters.select(next)) : ''}
    select id ${publishes ? publishNews(news.select(next)) : ''} from won ${mustWin ? failIfLost : ''}`;
}

const statements = new Map<string, string>();

function send(db: Db, writes: Write[], mustWin: boolean) {
  const parts = partsFor(writes, mustWin);
  const key = Object.values(parts).join();
  const statement = statements.get(key) ?? statementOf(parts);
  statements.set(key, statement);
  const values = [
    ...sessions.values(writes),
    Math.min(...writes.map(({ edition }) => edition)),
    ...entries.values(writes.flatMap((write) => write.entries)),
    ...(parts.sends
      ? letters.values(writes.flatMap((w) => w.letters.map((letter) => ({ sender: w.last.session.id, letter }))))
      : []),
    ...(parts.publishes
      ? news.values(writes.flatMap((w) => w.news.map((text) => ({ sender: w.last.session.id, text }))))
      : []),
  ];
  return sqlOf(db).unsafe<{ id: string }[]>(statement, values);
}

/** Says which of the writes won. */
export async function commit(db: Db, writes: Write[]) {
  const winners = new Set((await send(db, writes, false)).map(({ id }) => id));
  return writes.map(({ last }) => winners.has(last.session.id));
}

/** For a transaction in haste, whose `commit` is sent before the answer comes. */
export const commitOrFail = (db: Db, write: Write) => sendOff(sqlOf(db), send(db, [write], true));
