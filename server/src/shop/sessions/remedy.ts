import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { addressOf, type Sender, type Summary } from '../../runtime/index.ts';
import { mayCommand } from '../attention/commands.ts';
import { isOpen, settleItem } from '../attention/raise.ts';
import { attention } from '../attention/tables.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { getSession, Remedy } from './queries.ts';

export async function remediesFor(shop: Shop, { id, status }: z.infer<typeof Summary>, sender: Sender) {
  const remedies: z.infer<typeof Remedy>[] = [];
  for (const name of status === 'parked' ? Remedy.options : [])
    if (await mayCommand(shop, sender, id, `session:${name}`)) remedies.push(name);
  return remedies;
}

/** Retries or cancels a parked session, and takes it off the list of what needs attention. */
export async function applyRemedy(shop: Shop, id: string, action: z.infer<typeof Remedy>, sender: Sender) {
  const { db, runtime } = shop;
  const remedies = await remediesFor(shop, await getSession(shop, id), sender);
  if (!remedies.includes(action)) throw refusal('not_allowed_now');
  // Read first, since a session that parks again raises an item that must stay.
  const items = await db
    .select({ item: attention.id })
    .from(attention)
    .where(and(isOpen, eq(attention.about, id), eq(attention.kind, 'parked')));
  await runtime.command({ ...addressOf(id), name: `session:${action}` }, sender);
  for (const { item } of items) await runtime.call(settleItem, { item, action }, sender);
}
