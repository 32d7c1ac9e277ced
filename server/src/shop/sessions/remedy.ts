import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { addressOf, type Sender } from '../../runtime/index.ts';
import { isOpen, settleItem } from '../attention/raise.ts';
import { attention } from '../attention/tables.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { getSession, type Remedy } from './queries.ts';

/** Retries or cancels a parked session, and takes it off the list of what needs attention. */
export async function applyRemedy(shop: Shop, id: string, action: z.infer<typeof Remedy>, sender: Sender) {
  const { db, runtime } = shop;
  if (!(await getSession(shop, id)).remedies.includes(action)) throw refusal('not_allowed_now');
  // Read first, since a session that parks again raises an item that must stay.
  const items = await db
    .select({ item: attention.id })
    .from(attention)
    .where(and(isOpen, eq(attention.about, id), eq(attention.kind, 'parked')));
  await runtime.command({ ...addressOf(id), name: `session:${action}` }, sender);
  for (const { item } of items) await runtime.call(settleItem, { item, action }, sender);
}
