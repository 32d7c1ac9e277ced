import { expect } from 'vitest';
import { startShop } from '../support/shop.ts';

/** A shop with a mug at 10.00, five in stock, and a customer. */
export async function mugShop({ price = 1000, stock = 5, ...options } = {}) {
  const world = await startShop(options);
  const { owner, sql, stripe } = world;
  const mug = await owner.addProduct({ price, stock });
  const alice = await world.newcomer();
  return {
    ...world,
    mug,
    alice,
    stock: async (variant = mug) => ({ ...(await sql`select stock, held from variants where id = ${variant}`)[0] }),
    ledger: (id) => owner.get(`/staff/orders/${id}/ledger`),
    attention: async () => (await owner.get('/staff/attention')).items,
    documents: async (id) =>
      (await owner.get(`/orders/${id}/documents`)).items.map(({ number, total }) => [number, total]),
    refund: (id, what, more = {}, headers = {}) =>
      owner.post(`/staff/orders/${id}/refunds`, { what, ...more }, headers),

    /** An order that is paid through Checkout, with its PaymentIntent. */
    async bought(options = {}) {
      const order = await alice.order(mug, options);
      const { payment_intent: intent } = stripe.pay(order.paymentUrl);
      return { ...(await alice.waitFor(order.id, { paid: true })), intent };
    },

    /** Waits until webhooks, sessions and messages have all come to rest. */
    async quiet() {
      await stripe.webhooksSettled();
      await world.shop.runtime.settle();
      await expect.poll(async () => (await sql`select 1 from notices union all select 1 from updates`).length).toBe(0);
    },
  };
}
