import { desc, eq } from 'drizzle-orm';
import { readCart } from '../../carts/cart.ts';
import { isStaff } from '../../customers/queries.ts';
import { customers } from '../../customers/tables.ts';
import { orders } from '../../orders/tables.ts';
import { reveal } from '../../personal.ts';
import type { Shop } from '../../shop.ts';
import type { Known } from './placeholders.ts';

/** Personal data is encrypted and cannot be searched, so it is opened for this many orders and customers. */
const mostOpened = 500;

type Holder = Partial<
  Record<'name' | 'telegram' | 'address' | 'postcode' | 'phone' | 'company' | 'taxId', string | null>
>;

/**
 * The stored data that somebody's words may hold: their own, and with `others` that of the staff and of the newest
 * customers and orders. A customer gets only their own, or a placeholder would tell them who else is known here.
 */
export async function knownData(shop: Shop, person: string | undefined, others: boolean): Promise<Known> {
  const { db } = shop;
  const { name, address, postcode, phone, company, taxId } = orders;
  const newestOrders = () =>
    db
      .select({ name, address, postcode, phone, company, taxId })
      .from(orders)
      .orderBy(desc(orders.number))
      .limit(mostOpened)
      .$dynamic();
  const people = () => db.select({ name: customers.name, telegram: customers.telegram }).from(customers).$dynamic();
  const own = person
    ? [
        people().where(eq(customers.id, person)),
        readCart(db, person),
        newestOrders().where(eq(orders.customer, person)),
      ]
    : [];
  const rest = others
    ? [people().where(isStaff), people().orderBy(desc(customers.number)).limit(mostOpened), newestOrders()]
    : [];
  const holders: Holder[] = (await Promise.all([...own, ...rest])).flat();
  const referencesTo = (...fields: (keyof Holder)[]) =>
    holders.flatMap((holder) => fields.flatMap((field) => holder[field] ?? []));
  const names = referencesTo('name');
  const places = referencesTo('address', 'postcode', 'company', 'taxId');
  const numbers = referencesTo('telegram', 'phone');
  const open = await reveal(shop, [...new Set([...names, ...places, ...numbers])]);
  const opened = (references: string[]) => [...new Set(references.flatMap((reference) => open(reference) ?? []))];
  return { names: opened(names), places: opened(places), numbers: opened(numbers) };
}
