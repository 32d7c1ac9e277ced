import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { LargeShop } from '../large-shop/index.ts';
import { createHttp } from './http.ts';
import { catalogue, itemsPerPurchase, pageSize, type Side } from './side.ts';

/** To the customer: confirmed, paid, and the receipt. To the owner: the ticket. */
const noticesPerPurchase = 4;

export async function openTillroll({ origin, sql, sandbox }: LargeShop): Promise<Side> {
  const http = createHttp(origin);
  await sql`update variants set stock = ${catalogue.stock}, price = ${catalogue.price}`;
  const goods = await sql<{ id: number; product: number }[]>`select id, product_id as product from variants order by 2`;

  const signIn = async (person: { initData(): string }) =>
    (await http<{ token: string }>('POST', '/api/auth', undefined, { initData: person.initData() })).answer.token;
  const [cashier, visitor] = [await signIn(sandbox.people.owner), await signIn(sandbox.people.alice)];
  let buyers = 0;

  return {
    name: 'tillroll',
    sql,

    async purchase(places) {
      const buyer = sandbox.telegram.user({ id: 7_500_000_000 + ++buyers, first_name: `Guest ${buyers}` });
      const token = await signIn(buyer);
      let total = 0;
      for (const place of places) {
        const path = `/api/cart/items/${goods[place]?.id}`;
        ({ total } = (await http<{ total: number }>('PUT', path, token, { quantity: 1 })).answer);
      }
      equal(total, places.length * catalogue.price);
      const order = { method: 'cash', fulfilment: { type: 'pickup' }, expectedTotal: total };
      const { id } = (await http<{ id: string }>('POST', '/api/orders', token, order)).answer;
      await http('POST', `/api/staff/orders/${id}/charges`, cashier, { method: 'cash' });
    },

    async page(number) {
      const after = goods[number * pageSize - 1]?.product ?? '';
      const { answer } = await http<{ items: { id: number }[] }>('GET', `/api/products?cursor=${after}`, visitor);
      equal(answer.items.length, pageSize);
      equal(answer.items[0]?.id, goods[number * pageSize]?.product);
    },

    async settle() {
      while ((await sql`select from inbox where due_at is not null limit 1`).length > 0) await pause(5);
    },

    async verify(purchases) {
      const [found] = await sql`select
        (select count(*) from orders where paid_at is not null)::int as paid,
        (select coalesce(sum(amount), 0) from charges)::int as money,
        (select count(*) from documents where series = 'R')::int as receipts,
        (select sum(${catalogue.stock} - stock) from variants)::int as sold,
        (select sum(held) from variants)::int as held,
        coalesce(pg_sequence_last_value(pg_get_serial_sequence('notices', 'id')), 0)::int as notices`;
      const { notices, ...books } = found ?? {};
      const sold = purchases * itemsPerPurchase;
      deepStrictEqual(books, { paid: purchases, money: sold * catalogue.price, receipts: purchases, sold, held: 0 });
      ok(notices >= purchases * noticesPerPurchase, `${purchases} purchases wrote only ${notices} notices`);
      // At Telegram's 30 messages a second, sending them would take many times as long as the round.
      await sql`delete from notices`;
    },

    [Symbol.asyncDispose]: async () => {},
  };
}
