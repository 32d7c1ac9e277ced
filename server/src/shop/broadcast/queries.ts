import { desc, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import type { Person } from '../access.ts';
import { reveal, revealOne } from '../personal.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { isSubscribed } from './audience.ts';
import { broadcasts } from './tables.ts';

export const Broadcast = z
  .object({
    id: z.string(),
    status: z.enum(['sending', 'done', 'cancelled']),
    text: z.string(),
    total: z.int(),
    sent: z.int(),
    createdAt: z.int(),
  })
  .meta({ id: 'Broadcast' });

export const getBroadcast = async (db: Db, id: string) =>
  found((await db.select().from(broadcasts).where(eq(broadcasts.id, id)))[0]);

const textIn = (language: string, { texts }: typeof broadcasts.$inferSelect) =>
  (texts.find((one) => one.language === language) ?? texts[0])?.text ?? null;

/** It is read at the moment of sending, so a late opt-out, cancel or change of language still counts. */
export async function textFor(shop: Shop, person: Person, id: string) {
  const broadcast = await getBroadcast(shop.db, id);
  const { status, author } = broadcast;
  const wanted =
    status === 'preview' ? author === person.id : status !== 'cancelled' && (await isSubscribed(shop.db, person.id));
  return wanted ? revealOne(shop, textIn(person.language, broadcast)) : null;
}

export async function latestBroadcasts(shop: Shop, { language }: Person) {
  const rows = await shop.db
    .select()
    .from(broadcasts)
    .where(ne(broadcasts.status, 'preview'))
    .orderBy(desc(broadcasts.createdAt))
    .limit(30);
  const open = await reveal(
    shop,
    rows.map((row) => textIn(language, row)),
  );
  return rows.map((row) => Broadcast.parse({ ...row, text: open(textIn(language, row)) }));
}
