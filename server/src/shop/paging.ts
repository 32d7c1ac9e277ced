import { z } from 'zod';

/** Part of a list. `next` is the cursor of the page after it. */
export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });

/** Takes rows read with a limit of `size + 1`: the spare one says that there is a next page. */
export function cutPage<Row>(rows: Row[], size: number, cursorOf: (row: Row) => unknown) {
  const page = rows.slice(0, size);
  const last = page.at(-1);
  return { page, next: last && rows.length > size ? String(cursorOf(last)) : null };
}
