import { setTimeout as pause } from 'node:timers/promises';
import type { Event, Incident } from '../flows/state.ts';
import { statusOf } from '../flows/state.ts';
import { canUpgrade } from '../flows/upgrade.ts';
import type { Fields } from '../json.ts';
import { addressOf, type Letter } from '../messages.ts';
import { commit, type Write } from './commit.ts';
import { type Draft, isConflict, type Parts, runtimeActor, work } from './draft.ts';
import { type Loaded, leaseMs, type Store, type Stored } from './store.ts';

const mostTries = 50;

export interface Job {
  session: string;
  cause: string;
  /** The events to apply, given the session as it now is. */
  events(session: Stored | undefined): Event[];
  /** The inbox row that it comes from. */
  source?: string;
  attended?: boolean;
}

export interface TurnParts extends Parts {
  store: Store;
  raise(session: string, key: string, incident: Incident): Promise<Letter[]>;
  /** When the queue should take a letter that this process has stored. */
  letterDue(): number;
  encodeNews(news: Fields): string;
}

/** `draft` is what was committed; without one, the job had nothing to apply. */
export interface Turn extends Loaded {
  draft?: Draft;
}

class Lost extends Error {}

async function begin(parts: TurnParts, job: Job, session: Stored | undefined) {
  const { library, now } = parts;
  const events = job.events(session);
  if (events.length === 0 || (!session && events[0]?.type !== 'start')) return undefined;
  const { flow: name } = addressOf(job.session);
  let version = session ? { hash: session.flow, flow: await library.version(session.flow) } : library.current(name);
  const tasks = events.map((event) => ({ event, cause: job.cause }));
  const latest = library.latest(name);
  if (session && latest && latest.hash !== version.hash && canUpgrade(session.state, version.flow, latest.flow)) {
    version = latest;
    tasks.unshift({ event: { type: 'upgrade', at: now(), actor: runtimeActor }, cause: job.cause });
  }
  const attended = job.attended ?? false;
  const draft: Draft = {
    version,
    session,
    attended,
    tasks,
    entries: [],
    launches: [],
    incidents: [],
    letters: [],
    news: [],
  };
  await work(parts, draft);
  return draft.entries.some(({ entry }) => entry.event.type !== 'upgrade') ? draft : undefined;
}

async function toWrite(parts: TurnParts, job: Job, draft: Draft, before: Stored | undefined): Promise<Write> {
  const last = draft.entries.at(-1);
  if (!last) throw new Error('A draft with no entry cannot be committed');
  for (const [index, { seq, ...incident }] of draft.incidents.entries()) {
    draft.letters.push(...(await parts.raise(job.session, `${last.session.head}.${seq}.${index}`, incident)));
  }
  // Whole seconds: quick steps then leave the indexed column alone, which spares the index.
  const fresh = Math.ceil((parts.now() + leaseMs) / 1000) * 1000;
  const leaseUntil = draft.launches.length > 0 ? fresh : (before?.leaseUntil ?? 0);
  const running = last.session.state.calls.some(({ status }) => status === 'running');
  const dueAt = Math.min(draft.wakeAt ?? Infinity, running ? leaseUntil : Infinity);
  return {
    entries: draft.entries,
    last,
    dueAt: dueAt === Infinity || statusOf(last.session.state) === 'ended' ? null : dueAt,
    leaseUntil,
    source: job.source,
    letters: draft.letters.map((letter) => ({ ...letter, dueAt: parts.letterDue() })),
    news: draft.news.map(parts.encodeNews),
  };
}

/** Commits a draft: in the shared batch, or in a transaction of its own if it has a local tool to run. */
async function finish(parts: TurnParts, job: Job, draft: Draft, before: Stored | undefined) {
  if (draft.tasks.length === 0) {
    const write = await toWrite(parts, job, draft, before);
    return (await parts.store.commit(write)) ? write : undefined;
  }
  try {
    return await parts.db.transaction(async (transaction) => {
      await work(parts, draft, transaction);
      const write = await toWrite(parts, job, draft, before);
      const [won] = await commit(transaction, [write]);
      if (!won) throw new Lost();
      return write;
    });
  } catch (error) {
    if (error instanceof Lost || isConflict(error)) return undefined;
    throw error;
  }
}

/** Applies a job to its session and commits. `known` is a guess at the session: a loser reloads and steps again. */
export async function takeTurn(parts: TurnParts, job: Job, known?: Loaded): Promise<Turn> {
  for (let tries = 0; tries < mostTries; tries++) {
    const guess = tries === 0 ? known : undefined;
    const loaded = guess ?? (await parts.store.load(job));
    const draft = loaded.pending ? await begin(parts, job, loaded.session) : undefined;
    if (!draft && !guess) return loaded;
    const write = draft && (await finish(parts, job, draft, loaded.session));
    if (write) return { session: { ...write.last.session, leaseUntil: write.leaseUntil }, pending: false, draft };
    if (tries > 0) await pause(Math.random() * tries * 4);
  }
  throw new Error(`Session ${job.session} stayed busy`);
}
