import { setTimeout as pause } from 'node:timers/promises';
import type { Db } from '../../database/connect.ts';
import type { HoldReport } from '../flows/holds.ts';
import type { Event, Incident } from '../flows/state.ts';
import { canUpgrade } from '../flows/upgrade.ts';
import type { Fields } from '../json.ts';
import { storeSupplement } from '../library.ts';
import { addressOf, type Letter } from '../messages.ts';
import { commit, commitOrFail, type Write } from './commit.ts';
import { type Draft, newDraft, type Parts, runtimeActor } from './draft.ts';
import { isConflict } from './failure.ts';
import { type Loaded, leaseMs, type Store, type Stored } from './store.ts';
import { Abandoned, Undone, work } from './work.ts';

const mostTries = 50;

export interface Job {
  session: string;
  cause: string;
  /** The events to apply, given the session as it now is. */
  events(session: Stored | undefined): Event[];
  /** The inbox row that it comes from. */
  source?: string;
  attended?: boolean;
  /** It judges leases, which are renewed without an entry, so it cannot go by a guess. */
  afresh?: boolean;
}

export interface TurnParts extends Parts {
  store: Store;
  hasty: Pick<Db, 'transaction'>;
  /** The letters that bring an incident to staff. A second one with the same key is a repeat. */
  raise(db: Db, about: { session: string; incident: Incident }, key: string): Promise<Letter[]>;
  /** The letters that tell the application of a held call, or of its outcome. */
  report(db: Db, report: HoldReport, session: string): Promise<Letter[]>;
  /** When the queue should take a letter that this process has stored. */
  letterDue(): number;
  encodeNews(news: Fields): string;
}

/** `draft` is what was committed; without one, the job had nothing to apply. */
export interface Turn extends Loaded {
  draft?: Draft;
}

/** Another commit came first. */
class Lost extends Error {}

async function begin(parts: TurnParts, job: Job, session: Stored | undefined) {
  const { library, now } = parts;
  const events = job.events(session);
  if (events.length === 0 || (!session && events[0]?.type !== 'start')) return undefined;
  const { flow: name } = addressOf(job.session);
  const edition = library.edition();
  let version = library.latest(name);
  if (session && session.flow !== version?.hash) {
    const old = { hash: session.flow, flow: await library.version(session.flow) };
    if (!version || !canUpgrade(session.state, old.flow, version.flow)) version = old;
    else events.unshift({ type: 'upgrade', at: now(), actor: runtimeActor });
  }
  const draft = newDraft(edition, version ?? library.current(name), session, job.attended ?? false);
  for (const event of events) draft.tasks.push({ event, cause: job.cause });
  await work(parts, draft);
  return draft.entries.some(({ entry }) => entry.event.type !== 'upgrade') ? draft : undefined;
}

async function toWrite(parts: TurnParts, job: Job, draft: Draft, before: Stored | undefined): Promise<Write> {
  const last = draft.entries.at(-1);
  if (!last) throw new Error('A draft with no entry cannot be committed');
  for (const [index, incident] of draft.incidents.entries()) {
    const key = `${last.session.head}.${index}`;
    draft.letters.push(...(await parts.raise(parts.db, { session: job.session, incident }, key)));
  }
  for (const report of draft.reports) draft.letters.push(...(await parts.report(parts.db, report, job.session)));
  // Whole seconds: quick steps then leave the indexed column alone, which spares the index.
  const fresh = Math.ceil((parts.now() + leaseMs) / 1000) * 1000;
  const leaseUntil = draft.launches.length > 0 ? fresh : (before?.leaseUntil ?? 0);
  const running = last.session.state.calls.some(({ status }) => status === 'running');
  const dueAt = Math.min(draft.wakeAt ?? Infinity, running ? leaseUntil : Infinity);
  return {
    edition: draft.edition.number,
    entries: draft.entries,
    last,
    dueAt: dueAt > Number.MAX_SAFE_INTEGER ? null : Math.max(0, Math.ceil(dueAt)),
    leaseUntil,
    source: job.source,
    letters: draft.letters.map((letter) => ({ ...letter, dueAt: parts.letterDue() })),
    news: draft.news.map(parts.encodeNews),
  };
}

/**
 * Commits a draft: in the shared batch, or in a transaction of its own if it has a local tool to run.
 * Only a turn's first try is `hasty`, so a failure is met again with the savepoints that tie it to its tool.
 */
async function finish(
  parts: TurnParts,
  job: Job,
  draft: Draft,
  before: Stored | undefined,
  hasty: boolean,
): Promise<Write> {
  if (draft.tasks.length === 0) {
    const write = await toWrite(parts, job, draft, before);
    if (!(await parts.store.commit(write))) throw new Lost();
    return write;
  }
  const committing = (hasty ? parts.hasty : parts.db).transaction(async (db) => {
    const inside = { ...parts, db };
    await work(inside, draft, { inTransaction: true });
    const write = await toWrite(inside, job, draft, before);
    if (hasty) await commitOrFail(db, write);
    else if (!(await commit(db, [write]))[0]) throw new Lost();
    for (const [name, supplement] of draft.installs) await storeSupplement(db, name, supplement);
    return write;
  });
  return committing.catch(async (error) => {
    if (!(error instanceof Undone)) throw error;
    await work(parts, draft);
    return finish(parts, job, draft, before, hasty);
  });
}

/** Applies a job to its session and commits. `known` is a guess at the session: a loser reloads and steps again. */
export async function takeTurn(parts: TurnParts, job: Job, known?: Loaded): Promise<Turn> {
  for (let tries = 0; tries < mostTries; tries++) {
    const guess = tries === 0 && !job.afresh ? known : undefined;
    const loaded = guess ?? (await parts.store.load(job));
    if ((loaded.edition ?? 0) > parts.library.edition().number) await parts.library.refresh();
    const { number: edition } = parts.library.edition();
    try {
      const draft = loaded.pending ? await begin(parts, job, loaded.session) : undefined;
      if (draft) {
        const { last, leaseUntil } = await finish(parts, job, draft, loaded.session, tries === 0);
        return { session: { ...last.session, leaseUntil }, pending: false, draft };
      }
      if (!guess) return loaded;
    } catch (error) {
      if (error instanceof Abandoned) {
        // The tool may have failed only because the work was already done, as it is for a repeated start.
        const present = await parts.store.load(job);
        if (present.session?.seq === loaded.session?.seq && present.edition === edition) throw error.cause;
      } else if (!(error instanceof Lost || isConflict(error))) throw error;
    }
    if (tries > 0) await pause(Math.random() * tries * 4);
  }
  throw new Error(`Session ${job.session} stayed busy`);
}
