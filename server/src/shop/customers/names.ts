import { inArray } from 'drizzle-orm';
import { reveal } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { customers } from './tables.ts';

/** A look-up of people's names by their ids. An id that is nobody's, or an erased person's, has `null`. */
export async function namesOf(shop: Shop, ids: string[]) {
  const rows = await shop.db.select().from(customers).where(inArray(customers.id, ids));
  const open = await reveal(
    shop,
    rows.map(({ name }) => name),
  );
  return (id: string) => open(rows.find((row) => row.id === id)?.name ?? null);
}
