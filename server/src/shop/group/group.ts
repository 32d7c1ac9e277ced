import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { prepared } from '../../database/prepared.ts';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import type { Right } from '../access.ts';
import { nothing, text } from '../fields.ts';
import { announce } from '../news.ts';
import type { Notice } from '../notices/notice.ts';
import { conceal, shopSubject } from '../personal.ts';
import { staffGroup } from './tables.ts';

/** The group's lane in the outbox. */
export const groupLane = 'group';

/** The notices that go to the group, and whose they are when there is none. */
export const groupNotices: Partial<Record<Notice['key'], Right>> = {
  staff_order: 'fulfil',
  staff_reminder: 'fulfil',
  attention: 'refund',
};

const groupRows = prepared((db) => db.select().from(staffGroup));

export const findGroup = async (db: Db) => (await groupRows(db))[0];

/** Follows what Telegram did to a chat, if it is the linked one. This is bookkeeping for delivery, not business data. */
export async function noteGroup(db: Db, chatId: number, change: { chatId?: number; reachable?: boolean }) {
  await db.update(staffGroup).set(change).where(eq(staffGroup.chatId, chatId));
}

export const linkGroup = localTool({
  name: 'group.link',
  input: z.object({ chatId: z.int().negative(), title: personal(text(255)) }),
  output: nothing,
  async run({ chatId, title }, context) {
    const group = { chatId, title: await conceal(context, shopSubject, title), reachable: true };
    await context.db.insert(staffGroup).values(group).onConflictDoUpdate({ target: staffGroup.only, set: group });
    announce(context, { topic: 'group', right: 'own' });
    return null;
  },
});

export async function dropGroup(context: LocalContext) {
  await context.db.delete(staffGroup);
  announce(context, { topic: 'group', right: 'own' });
}

export const unlinkGroup = localTool({
  name: 'group.unlink',
  input: z.object({}),
  output: nothing,
  async run(_, context) {
    await dropGroup(context);
    return null;
  },
});
