import { Refusal } from '@tillroll/shared';
import { sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { wordsOf } from '../check.ts';
import { actorOf, propertiesOf } from '../flows/flow.ts';
import { originsAfter } from '../flows/state.ts';
import { asStored, canonical, type Fields } from '../json.ts';
import { type Letter, type Sender, startSource } from '../messages.ts';
import type { LocalContext, LocalTool } from '../tool.ts';
import type { Cleared, Draft, Parts } from './draft.ts';
import { Outdated } from './failure.ts';
import { invoke } from './invoke.ts';

/** PostgreSQL refuses a notification of 8000 bytes, and with it the whole commit. */
const largestNews = 7000;

function asNews(item: Fields) {
  if (Buffer.byteLength(JSON.stringify(item)) > largestNews) throw new Error(`News is limited to ${largestNews} bytes`);
  return asStored(item);
}

/**
 * Runs a local tool, under a savepoint if the transaction has earlier work to shield from its failure.
 * What it sends and publishes joins the draft only if it succeeds.
 */
export async function runLocal(parts: Parts, draft: Draft, cleared: Cleared<LocalTool>, shielded: boolean) {
  const { composer, vault } = parts;
  const { session, call, tool } = cleared;
  const sender: Sender = {
    actor: actorOf(draft.version.flow),
    cause: `entry:${session.id}#${session.seq}`,
    origins: originsAfter(call),
    subject: session.state.subject,
  };
  const sends: (() => Promise<Letter>)[] = [];
  const letters: Letter[] = [];
  const news: Fields[] = [];
  const installs: Draft['installs'] = [];

  function startOn(
    db: Db,
    { subject = sender.subject, ...start }: Parameters<LocalContext['start']>[0],
    origins = sender.origins,
  ) {
    sends.push(async () => ({
      source: startSource(start),
      message: await composer.start(db, start, { ...sender, subject, origins }),
    }));
  }

  const contextOn = (db: Db): LocalContext => ({
    db,
    vault,
    now: parts.now(),
    actor: call.actor,
    start: (start) => startOn(db, start),
    emit(topic, { input, ...start }) {
      // A stored flow may be older than some of the topic's fields, and must not fail the tool that emits it.
      for (const flow of draft.edition.listeners.get(topic) ?? []) {
        const known = Object.keys(propertiesOf(flow.input)).map((field) => [field, input[field]]);
        // What has happened is the application's own word, whoever brought it about.
        startOn(db, { ...start, flow: flow.name, input: Object.fromEntries(known) }, []);
      }
    },
    signal(signal) {
      const source = `${session.id}#${call.id}.${sends.length}`;
      sends.push(async () => ({ source, message: await composer.signal(db, 'fact', signal, sender) }));
    },
    publish: (item) => news.push(asNews(item)),
    install(name, supplement) {
      const [problem] = parts.library.check(name, supplement);
      if (problem) throw new Refusal('invalid_request', { problem: wordsOf(problem) });
      installs.push([name, supplement]);
    },
    async recheck() {
      const { standing: _, ...judged } = cleared.context;
      if (canonical((await tool.context?.(call.args, db)) ?? {}) !== canonical(judged)) throw new Outdated();
    },
  });

  /** Only going back to a savepoint lifts the mode. If the tool throws, the rollback around this one does that. */
  async function read(input: Fields, db: Db) {
    await db.execute(sql`savepoint read_only`);
    await db.execute(sql`set transaction read only`);
    const output = await tool.run(input, contextOn(db));
    await db.execute(sql`rollback to savepoint read_only`);
    if (sends.length + installs.length > 0) throw new Error('A read-only tool cannot start, signal or install');
    return output;
  }

  const run = (db: Db) =>
    invoke({ ...parts, db }, cleared, async (input) => {
      const output = await (tool.readOnly ? read(input, db) : tool.run(input, contextOn(db)));
      for (const send of sends) letters.push(await send());
      return output;
    });
  const result = await (shielded ? parts.db.transaction(run) : run(parts.db));
  draft.letters.push(...letters);
  draft.installs.push(...installs);
  draft.news.push(...news);
  return result;
}
