import { latinDigits } from '@tillroll/shared';
import { and, desc, eq, lt, type SQL } from 'drizzle-orm';
import type { Person } from '../access.ts';
import { cutPage } from '../paging.ts';
import { owingNothing } from '../payments/owing.ts';
import { searchable, searchedWords } from '../searchable.ts';
import type { Shop } from '../shop.ts';
import { isUnderWay, ordersOf } from './order.ts';
import { withStaff } from './status.ts';
import { orders } from './tables.ts';
import { summarise } from './view.ts';

/** Names and phones are encrypted, so a search for words opens this many orders at a time, newest first. */
const searchedAtOnce = 500;

interface Filter {
  customer?: string;
  open?: boolean;
  /** An order's number, or words from its customer's name, phone or address, or from its items. */
  q?: string;
  cursor?: number;
}

type Summary = Awaited<ReturnType<typeof summarise>>[number];

function mentions({ name, fulfilment, lines }: Summary, words: string[]) {
  const digits = fulfilment.phone?.replaceAll(/\D/g, '');
  const text = searchable(
    [name, fulfilment.phone, digits, fulfilment.address, ...lines.map(({ title }) => title)].join(' '),
  );
  return words.every((word) => text.includes(word));
}

async function readPage(shop: Shop, person: Person, match: SQL | undefined, size: number) {
  const rows = await shop.db
    .select()
    .from(orders)
    .where(match)
    .orderBy(desc(orders.number))
    .limit(size + 1);
  const { page, next } = cutPage(rows, size, (row) => row.number);
  const paidAndOpen = page.flatMap(({ id, paidAt, status }) =>
    paidAt !== null && withStaff.includes(status) ? id : [],
  );
  return { items: await summarise(shop, person, page, await owingNothing(shop.db, paidAndOpen)), next };
}

/** A page of orders, newest first: one customer's, or everybody's. */
export async function listOrders(shop: Shop, person: Person, { customer, open, q = '', cursor }: Filter) {
  const match = and(
    customer ? ordersOf(customer) : undefined,
    open ? isUnderWay : undefined,
    cursor ? lt(orders.number, cursor) : undefined,
  );
  const words = searchedWords(q);
  if (words.length === 0) return readPage(shop, person, match, open ? 100 : 30);
  const number = /^\s*[#№]?\s*(\d{1,9})\s*$/.exec(latinDigits(q))?.[1];
  const exact = number && (await readPage(shop, person, and(match, eq(orders.number, Number(number))), 1));
  if (exact && exact.items.length > 0) return exact;
  const { items, next } = await readPage(shop, person, match, searchedAtOnce);
  return { items: items.filter((order) => mentions(order, words)), next };
}
