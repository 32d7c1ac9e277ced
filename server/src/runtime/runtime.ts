import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database, Db } from '../database/connect.ts';
import { createDueWatch } from '../database/due.ts';
import { inHaste } from '../database/haste.ts';
import { type Repeater, repeat } from '../repeat.ts';
import { callFlowName } from './built-in.ts';
import { runtimeActor } from './engine/draft.ts';
import { createEngine } from './engine/engine.ts';
import type { People } from './engine/judge.ts';
import { createNews } from './engine/news.ts';
import { claimSize, createStore, leaseMs } from './engine/store.ts';
import type { HoldReport } from './flows/holds.ts';
import type { Incident } from './flows/state.ts';
import { createInspector } from './inspect/inspector.ts';
import { sha256 } from './json.ts';
import { type Definitions, openLibrary } from './library.ts';
import { createComposer, type Start, startSource } from './messages.ts';
import { createQueries } from './queries.ts';
import { callOf, createRequests } from './requests.ts';
import { inbox, sessions } from './tables.ts';
import type { Vault } from './vault/vault.ts';

/** How long a stopping server waits for calls under way. Another process takes over those that are left. */
const patienceMs = 10_000;

export interface RuntimeOptions extends Definitions {
  database: Pick<Database, 'db' | 'sql'>;
  vault: Vault;
  people?: People;
  now(): number;
  log: Logger;
  /** While this holds, timers, retries and recovery wait. Events are still applied. */
  timersWait?(): Promise<boolean>;
}

export type Runtime = Awaited<ReturnType<typeof createRuntime>>;

export async function createRuntime(options: RuntimeOptions) {
  const { database, vault, raiseWith, reportWith, people, now, log } = options;
  const { db } = database;
  const library = await openLibrary(db, options, now);
  const composer = createComposer({ library, vault, now });
  const store = createStore(db);
  const news = createNews(database.sql, log);
  const unread = (err: unknown) => log.error({ err }, 'The queue could not be read');
  const due = createDueWatch(db, now, unread);
  let queue: Repeater | undefined;
  let listener: { unlisten(): Promise<void> } | undefined;

  async function letterFor(on: Db, session: string, start: Start) {
    const message = await composer.start(on, start, { actor: runtimeActor, cause: `session:${session}`, origins: [] });
    return [{ source: startSource(start), message }];
  }

  // If raising is what failed, only the log is left.
  const raise = async (on: Db, about: { session: string; incident: Incident }, key: string) =>
    about.session.startsWith(`${callFlowName(raiseWith)}:`)
      ? []
      : letterFor(on, about.session, callOf(raiseWith, about, sha256(key)));

  const report = async (on: Db, about: HoldReport, session: string) =>
    reportWith
      ? letterFor(on, session, callOf(reportWith, about, `${about.hash}.${about.held ? 'held' : 'ended'}`))
      : [];

  const engine = createEngine({
    ...{ db, library, composer, vault, people, store, now, log, raise, report },
    hasty: inHaste(database.sql),
    serving: () => queue !== undefined,
    letterDue: () => now() + (queue ? leaseMs : 0),
    encodeNews: news.encode,
    announce: news.announce,
    expect: (time) => queue?.wake(time - now()),
  });

  /** Takes what is due from the queue, and returns how much. */
  async function sweep() {
    const letters = await store.claimLetters(now());
    const ids = (await options.timersWait?.()) ? [] : await store.claimSessions(now());
    await Promise.all([...letters.map((letter) => engine.deliver(letter)), ...ids.map(engine.wake)]);
    return letters.length + ids.length;
  }

  return {
    ...createRequests({ db, library, composer, engine, reportWith }),
    subscribe: news.subscribe,
    inspector: createInspector(db, library),
    ...createQueries({ db, vault, library }),
    publish: news.publish,
    watch: due.watch,

    /** Takes on timers, retries, recovery and other processes' news. Without it, only its own sessions move. */
    async serve({ listen = true } = {}) {
      if (listen) listener ??= await news.listen();
      if (queue) return;
      queue = repeat(async () => (await sweep()) >= claimSize, 60_000, unread);
      for (const { dueAt } of [inbox, sessions]) due.watch(dueAt, queue.wake);
    },

    /** Resolves when nothing is due or under way, for those who move the clock themselves. */
    async settle() {
      do await engine.idle();
      while ((await sweep()) > 0);
    },

    async close() {
      const served = queue;
      await Promise.all([due.stop(), served?.stop()]);
      queue = undefined;
      await Promise.race([engine.close(), ...(served ? [pause(patienceMs, undefined, { ref: false })] : [])]);
      await listener?.unlisten();
    },
  };
}
