import { latinDigits } from '@tillroll/shared';
import { and, desc, eq, isNull, lt, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { Role } from '../access.ts';
import { cutPage } from '../paging.ts';
import { reveal } from '../personal.ts';
import { searchable, searchedWords } from '../searchable.ts';
import type { Shop } from '../shop.ts';
import { customerIdOf } from './meet.ts';
import { type Customer, isStaff } from './queries.ts';
import { customers } from './tables.ts';

const pageSize = 50;
/** Names are encrypted, so a search opens this many at a time, newest first. */
const searchedAtOnce = 1000;

export const Profile = z
  .object({
    id: z.string(),
    name: z.string(),
    telegramId: z.int(),
    language: z.string(),
    role: Role,
    blocked: z.boolean(),
    createdAt: z.int(),
  })
  .meta({ id: 'Customer' });

export async function profilesOf(shop: Shop, rows: Customer[]): Promise<z.infer<typeof Profile>[]> {
  const open = await reveal(
    shop,
    rows.flatMap(({ name, telegram }) => [name, telegram]),
  );
  return rows.map(({ id, name, telegram, language, role, blocked, createdAt }) => ({
    ...{ id, name: open(name) ?? '', telegramId: Number(open(telegram)) },
    ...{ language, role, blocked, createdAt },
  }));
}

async function readPage(shop: Shop, match: SQL | undefined, size: number) {
  const rows = await shop.db
    .select()
    .from(customers)
    .where(and(isNull(customers.erasedAt), match))
    .orderBy(desc(customers.number))
    .limit(size + 1);
  const { page, next } = cutPage(rows, size, (row) => row.number);
  return { items: await profilesOf(shop, page), next };
}

interface Filter {
  /** A Telegram id, or words from a name. */
  q?: string;
  show?: 'all' | 'blocked';
  cursor?: number;
}

/** A page of customers, newest first. A search's page may be empty and still have a next one. */
export async function listCustomers(shop: Shop, { q = '', show, cursor }: Filter, size = pageSize) {
  const match = and(
    show === 'blocked' ? sql`${customers.blocked}` : undefined,
    cursor ? lt(customers.number, cursor) : undefined,
  );
  const words = searchedWords(q);
  if (words.length === 0) return readPage(shop, match, size);
  const digits = latinDigits(q).trim();
  const id = /^\d{1,16}$/.test(digits) && (await customerIdOf(shop, Number(digits)));
  if (id) return readPage(shop, and(match, eq(customers.id, id)), 1);
  const { items, next } = await readPage(shop, match, searchedAtOnce);
  return { items: items.filter(({ name }) => words.every((word) => searchable(name).includes(word))), next };
}

export const listStaff = async (shop: Shop) =>
  profilesOf(shop, await shop.db.select().from(customers).where(isStaff).orderBy(customers.number));
