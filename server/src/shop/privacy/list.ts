import { stringify } from 'csv-stringify/sync';
import { guard } from '../catalog/files/formulas.ts';
import { listCustomers } from '../customers/directory.ts';
import type { Shop } from '../shop.ts';

const openedAtOnce = 1000;
const columns = ['name', 'telegramId', 'language', 'role', 'blocked', 'firstSeen'] as const;

/** Every customer, newest first. The byte-order mark tells Excel that it is UTF-8. */
export async function customersAsCsv(shop: Shop, reader: string) {
  const t = shop.texts.translator(reader);
  const rows = [];
  let cursor: number | undefined;
  do {
    const { items, next } = await listCustomers(shop, { cursor }, openedAtOnce);
    for (const { name, telegramId, language, role, blocked, createdAt } of items)
      rows.push([
        guard(name),
        telegramId,
        language,
        role,
        t(blocked ? 'customerList.yes' : 'customerList.no'),
        new Date(createdAt).toISOString(),
      ]);
    cursor = Number(next);
  } while (cursor);
  return stringify([columns.map((column) => t(`customerList.${column}`)), ...rows], { bom: true, quoted_string: true });
}
