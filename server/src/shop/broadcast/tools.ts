import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool, reference } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { countBulk, tell, withdrawBulk } from '../notices/outbox.ts';
import { countRecipients, nextRecipients } from './audience.ts';
import { Feeding } from './flow.ts';
import { getBroadcast } from './queries.ts';
import { broadcasts } from './tables.ts';

/** A broadcast never has more rows than this in the outbox, nor more ids in memory. */
const mostWaiting = 100;
const shortestPauseMs = 1000;
const longestPauseMs = 60_000;

const noticeOf = (broadcast: string) => ({ key: 'broadcast', broadcast }) as const;

async function update(context: LocalContext, id: string, change: Partial<typeof broadcasts.$inferInsert>) {
  await context.db.update(broadcasts).set(change).where(eq(broadcasts.id, id));
  announce(context, { topic: 'broadcast', right: 'broadcast' });
}

export const open = localTool({
  name: 'broadcast.open',
  input: z.object({
    id: z.string(),
    author: z.string(),
    texts: z.array(z.object({ language: z.string(), text: reference })),
    preview: z.boolean(),
  }),
  output: Feeding,
  async run({ preview, ...broadcast }, context) {
    const { db, now } = context;
    const total = preview ? 1 : await countRecipients(db);
    await db
      .insert(broadcasts)
      .values({ ...broadcast, status: preview ? 'preview' : 'sending', total, createdAt: now });
    if (preview) await tell(context, broadcast.author, noticeOf(broadcast.id));
    return { done: preview, pauseMs: shortestPauseMs };
  },
});

/** The cursor moves in the same commit as the notices are queued, so a restart neither skips nor repeats anyone. */
export const feed = localTool({
  name: 'broadcast.feed',
  input: z.object({ id: z.string(), pauseMs: z.int() }),
  output: Feeding,
  async run({ id, pauseMs }, context) {
    const { db } = context;
    const before = await getBroadcast(db, id);
    const waiting = await countBulk(db, noticeOf(id));
    const people = await nextRecipients(db, before, mostWaiting - waiting);
    await tell(context, people, noticeOf(id), { bulk: true });
    const done = waiting + people.length === 0;
    const sent = before.queued - waiting;
    await update(context, id, {
      sent,
      queued: before.queued + people.length,
      cursor: people.at(-1) ?? before.cursor,
      status: done ? 'done' : 'sending',
    });
    // Each look is a journal entry, so they grow rare while nothing moves.
    const moving = people.length > 0 || sent > before.sent;
    return { done, pauseMs: moving ? shortestPauseMs : Math.min(pauseMs * 2, longestPauseMs) };
  },
});

export const cancel = localTool({
  name: 'broadcast.cancel',
  input: z.object({ id: z.string() }),
  output: nothing,
  async run({ id }, context) {
    const { queued } = await getBroadcast(context.db, id);
    await update(context, id, { status: 'cancelled', sent: queued - (await withdrawBulk(context.db, noticeOf(id))) });
    return null;
  },
});
