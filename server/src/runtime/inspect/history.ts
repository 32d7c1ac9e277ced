import { and, between, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import type { State } from '../flows/state.ts';
import { type Step as Stepped, step } from '../flows/step.ts';
import type { Entry, GatedCall } from '../journal/entry.ts';
import { hashOf } from '../json.ts';
import type { Library } from '../library.ts';
import { journal } from '../tables.ts';
import { type Step, stateView, viewOf } from './view.ts';

export const pageSize = 100;
const readAtOnce = 10 * pageSize;
const mostBookmarks = 2000;

/** A session after one of its entries. */
export interface Position {
  seq: number;
  at: number;
  /** The hashes of the versions that the entry used. */
  flow: string;
  policy: string;
  state: State | undefined;
  /** The gate's last decision on each open call. */
  open: GatedCall[];
  trail: string[];
}

const beginning: Position = { seq: 0, at: 0, flow: '', policy: '', state: undefined, open: [], trail: [] };

/** Where a step leaves a session, and how to show that step. */
export function moveOn(from: Position, entry: Omit<Entry, 'format' | 'state' | 'previous'>, { state, path }: Stepped) {
  const { seq, event, cause, flow, policy, calls } = entry;
  const visited = from.state ? [from.state.at, ...path] : path;
  const moves = visited.slice(1).map((to, index) => `${visited[index]}>${to}`);
  const answers = 'call' in event ? from.open.findLast(({ id }) => id === event.call) : undefined;
  const stillOpen = ({ id }: GatedCall) =>
    state.calls.some((call) => call.id === id) && !calls.some((call) => call.id === id);
  const open = [...from.open.filter(stillOpen), ...calls];
  return {
    position: { seq, at: event.at, flow, policy, state, open, trail: [...new Set([...from.trail, ...moves])] },
    view: () => viewOf({ seq, event, cause, flow, calls, answers, path, state }),
  };
}

const damaged = ({ seq, at, flow, state }: Position): Step => ({
  ...{ seq, at, flow, type: 'damaged', actor: { role: 'runtime', id: 'runtime' }, cause: '', name: null },
  ...{ data: {}, answers: null, calls: [], path: [] },
  state: state ? stateView(state) : { at: '', status: 'waiting', data: {}, origins: {} },
});

/** Finds the state at any entry by folding `step` over the journal. It shows what is stored; `replay` judges it. */
export function createHistory(db: Db, library: Library) {
  /** Positions at the ends of pages, so that paging through a long session does not start over each time. */
  const bookmarks = new Map<string, Position>();

  const read = (session: string, from: number, to: number) =>
    db
      .select({ seq: journal.seq, entry: journal.entry, hash: journal.hash })
      .from(journal)
      .where(and(eq(journal.session, session), between(journal.seq, from, to)))
      .orderBy(journal.seq);

  async function apply(from: Position, { seq, entry }: { seq: number; entry: Entry }) {
    try {
      const stepped = step(await library.version(entry.flow), from.state, entry.event);
      const moved = stepped && moveOn(from, { ...entry, seq }, stepped);
      if (moved) return { position: moved.position, step: moved.view() };
    } catch {
      // An edited row can hold anything, and its session must still open.
    }
    const position = { ...from, seq };
    return { position, step: damaged(position) };
  }

  /** An entry's hash covers all before it, so a bookmark under it can never be out of date. */
  function keep(session: string, { entry, hash }: { entry: Entry; hash: string }, position: Position) {
    if (position.seq % pageSize !== 0 || !position.state || hashOf(position.state) !== entry.state) return;
    bookmarks.set(`${session} ${hash}`, position);
    if (bookmarks.size > mostBookmarks) bookmarks.delete(bookmarks.keys().next().value ?? '');
  }

  async function nearest(session: string, seq: number) {
    const ends = Array.from({ length: Math.floor(seq / pageSize) }, (_, page) => (page + 1) * pageSize);
    const rows = await db
      .select({ hash: journal.hash })
      .from(journal)
      .where(and(eq(journal.session, session), inArray(journal.seq, ends.slice(-mostBookmarks))))
      .orderBy(journal.seq);
    return rows.map(({ hash }) => bookmarks.get(`${session} ${hash}`)).findLast(Boolean) ?? beginning;
  }

  async function positionAt(session: string, seq: number) {
    let position = await nearest(session, seq);
    for (let from = position.seq + 1; from <= seq; from += readAtOnce) {
      for (const row of await read(session, from, Math.min(seq, from + readAtOnce - 1))) {
        ({ position } = await apply(position, row));
        keep(session, row, position);
      }
    }
    return position;
  }

  /** The page of steps that follows entry `after`, and the position before it. */
  async function pageAfter(session: string, after: number) {
    const before = await positionAt(session, after);
    const entries: Entry[] = [];
    const steps: Step[] = [];
    let position = before;
    for (const row of await read(session, after + 1, after + pageSize)) {
      const next = await apply(position, row);
      position = next.position;
      steps.push(next.step);
      if (next.step.type !== 'damaged') entries.push(row.entry);
    }
    return { before, steps, entries };
  }

  return { positionAt, pageAfter };
}
