import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { addressOf, Phase, Summary } from '../../runtime/index.ts';
import { endOfDay } from '../days.ts';
import { orders } from '../orders/tables.ts';
import { pageOf } from '../paging.ts';
import { found } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { sessionsOfOrder } from './of-order.ts';

export const SessionId = z.string().regex(/^[\w.-]{1,100}:[\w.:-]{1,200}$/);
export const Remedy = z.enum(['retry', 'cancel']);

const Listed = Summary.extend({ order: z.object({ id: z.string(), number: z.int() }).nullable() }).meta({
  id: 'Session',
});

export const SessionPage = pageOf(Listed);

export const SessionDetail = z.object({
  session: Listed,
  /** What the reader can do about a parked session. */
  remedies: z.array(Remedy),
});

export const SessionFilter = z.object({
  flow: z.string().max(100).optional(),
  phase: Phase.optional(),
  /** Only sessions that started on this day of the shop's, or earlier. */
  day: z.iso.date().optional(),
  /** A session's id, or an order's number or id, which finds all of that order's sessions. */
  q: z.string().trim().max(310).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,15} \S{1,310}$/)
    .optional(),
});

/** The keys of an order's own sessions start with its id. */
const orderIn = (session: string) => addressOf(session).key.split('.')[0] ?? '';

async function withOrders({ db }: Shop, sessions: z.infer<typeof Summary>[]) {
  const rows = await db
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .where(
      inArray(
        orders.id,
        sessions.map(({ id }) => orderIn(id)),
      ),
    );
  return sessions.map((session) => ({ ...session, order: rows.find(({ id }) => id === orderIn(session.id)) ?? null }));
}

async function search(shop: Shop, q: string) {
  if (q.includes(':')) return shop.runtime.inspector.find([q]);
  const number = /^#?(\d{1,9})$/.exec(q)?.[1];
  const [numbered] = number
    ? await shop.db
        .select()
        .from(orders)
        .where(eq(orders.number, Number(number)))
    : [];
  return sessionsOfOrder(shop, numbered?.id ?? q);
}

/** Newest first. A search has one page, oldest first, and takes no other filter. */
export async function listSessions(shop: Shop, { q, cursor, day, ...filter }: z.infer<typeof SessionFilter>) {
  if (q) return { items: await withOrders(shop, await search(shop, q)), next: null };
  const [at = day && endOfDay(day, (await readSettings(shop.db)).timezone), id = ''] = cursor?.split(' ') ?? [];
  const limit = at === undefined ? undefined : { at: Number(at), id };
  const { items, more } = await shop.runtime.inspector.list({ ...filter, before: limit });
  const last = items.at(-1);
  return { items: await withOrders(shop, items), next: more && last ? `${last.startedAt} ${last.id}` : null };
}

export const getSession = async (shop: Shop, id: string) =>
  found((await withOrders(shop, await shop.runtime.inspector.find([id])))[0]);
