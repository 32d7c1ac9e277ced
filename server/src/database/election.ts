import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import postgres from 'postgres';
import { repeat } from '../repeat.ts';
import { type Db, everyConnection, sqlOf } from './connect.ts';

/** Starts what only the leader does, and returns the way to stop it. */
export type Duty = () => () => Promise<unknown>;

const askEveryMs = { follower: 1000, leader: 3000 };
/** PostgreSQL takes the lock from a leader that is frozen or cut off for this long. */
const silenceMs = 10_000;
const patienceMs = 5000;

const serverName = 'tillroll server';

/** Whether any process serves this database. Each keeps a connection for the election. */
export async function isServed(db: Db) {
  const servers = await sqlOf(db)`
    select from pg_stat_activity where datname = current_database() and application_name = ${serverName}`;
  return servers.length > 0;
}

/** A lock that lasts as long as its connection, so a process that dies gives it up at once. */
function leaderLock(url: string) {
  const sql = postgres(url, {
    ...everyConnection,
    ...{ max: 1, max_lifetime: null, connect_timeout: 5, query_timeout: 5 },
    connection: { idle_session_timeout: silenceMs, application_name: serverName },
  });
  return {
    /** Its holder can take it again, so this also confirms it after a lost connection. */
    async take() {
      const [row] = await sql`select pg_try_advisory_lock(hashtextextended('tillroll leader', 0)) as mine`;
      return row?.mine === true;
    },
    release: () => sql.end({ timeout: 1 }),
  };
}

interface ElectionOptions {
  /** Nothing if no other process can share the database. */
  url: string | undefined;
  log: Logger;
  /** Told after each question whether the database answered. */
  onReach(reached: boolean, error?: unknown): void;
}

/**
 * Chooses one leader among the processes that share a database. A leader that cannot reach the database stays on until
 * it hears of another, so duties must bear a short overlap.
 */
export async function joinElection({ url, log, onReach }: ElectionOptions) {
  const lock = url === undefined ? { take: async () => true, release: async () => {} } : leaderLock(url);
  const duties: { start: Duty; stop?: ReturnType<Duty>; changing: Promise<void> }[] = [];

  let leading = await lock.take();

  /** A duty's next term begins only once its last has ended. */
  function align(duty: (typeof duties)[number]) {
    duty.changing = duty.changing
      .then(async () => {
        const { stop } = duty;
        duty.stop = leading ? (stop ?? duty.start()) : undefined;
        if (!leading) await stop?.();
      })
      .catch((err) => log.error({ err }, 'A duty of the leader failed'));
    return duty.changing;
  }

  async function ask() {
    const mine = await lock.take();
    onReach(true);
    if (!mine) asking.wake(askEveryMs.follower);
    if (mine === leading) return;
    leading = mine;
    log.info(leading ? 'This process has taken the lead' : 'Another process has taken the lead');
    for (const duty of duties) align(duty);
  }

  const asking = repeat(ask, askEveryMs.leader, (error) => onReach(false, error));

  return {
    isLeading: () => leading,
    whileLeading(start: Duty) {
      const duty = { start, changing: Promise.resolve() };
      duties.push(duty);
      align(duty);
    },
    /** Hands the lead over once the duties have stopped, or have had a few seconds to. */
    async leave() {
      await asking.stop();
      leading = false;
      await Promise.race([Promise.all(duties.map(align)), pause(patienceMs, undefined, { ref: false })]);
      await lock.release();
    },
  };
}
