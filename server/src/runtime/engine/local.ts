import type { Db } from '../../database/connect.ts';
import { asStored, type Fields } from '../json.ts';
import { type Letter, type Sender, startSource } from '../messages.ts';
import type { LocalContext, LocalTool } from '../tool.ts';
import type { Cleared, Draft, Parts } from './draft.ts';
import { invoke } from './invoke.ts';

/** PostgreSQL refuses a notification of 8000 bytes, and with it the whole commit. */
const largestNews = 7000;

function asNews(item: Fields) {
  if (Buffer.byteLength(JSON.stringify(item)) > largestNews) throw new Error(`News is limited to ${largestNews} bytes`);
  return asStored(item);
}

/** Runs a local tool under a savepoint. What it sends and publishes joins the draft only if it succeeds. */
export async function runLocal(parts: Parts, draft: Draft, cleared: Cleared<LocalTool>) {
  const { composer, vault } = parts;
  const { session, call, tool } = cleared;
  const sender: Sender = {
    actor: { role: 'flow', id: draft.version.flow.name },
    cause: `entry:${session.id}#${session.seq}`,
    origins: call.origins,
    subject: session.state.subject,
  };
  const sends: (() => Promise<Letter>)[] = [];
  const letters: Letter[] = [];
  const news: Fields[] = [];

  const contextOn = (db: Db): LocalContext => ({
    db,
    vault,
    now: parts.now(),
    actor: call.actor,
    start({ subject = sender.subject, ...start }) {
      sends.push(async () => ({
        source: startSource(start),
        message: await composer.start(db, start, { ...sender, subject }),
      }));
    },
    signal(signal) {
      const source = `${session.id}#${call.id}.${sends.length}`;
      sends.push(async () => ({ source, message: await composer.signal(db, 'fact', signal, sender) }));
    },
    publish: (item) => news.push(asNews(item)),
  });

  const result = await parts.db.transaction((db) =>
    invoke({ ...parts, db }, cleared, async (input) => {
      const output = await tool.run(input, contextOn(db));
      for (const send of sends) letters.push(await send());
      return output;
    }),
  );
  draft.letters.push(...letters);
  draft.news.push(...news);
  return result;
}
