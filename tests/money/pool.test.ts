import { expect, test } from 'vitest';
import { sqlOf } from '../../server/src/database/connect.ts';
import { mugShop } from './support.ts';

const settings = { cash: true, transfer: 'Account 12 34', providerToken: '1:LIVE:token' };

// A transaction that asks the pool for a second connection waits for ever once the others queue behind its locks.
test.each(['stripe', 'telegram', 'stars', 'cash', 'transfer'])(
  'an order by %s is paid and refunded with one database connection to spare',
  async (method) => {
    const { shop, alice, owner, mug, stripe, refund, documents } = await mugShop({ settings });
    const guide = await owner.addProduct({ digital: { type: 'link', stars: 7, url: 'https://guide.example/' } });
    const pool = sqlOf(shop.db);
    using taken = new DisposableStack();
    for (let free = pool.options.max; free > 1; free--) taken.use(await pool.reserve());

    const ordering = alice.order(method === 'stars' ? guide : mug, { method });
    await expect.poll(() => Promise.race([ordering, undefined])).toMatchObject({ method });
    const { id, paymentUrl } = await ordering;
    if (method === 'stripe') stripe.pay(paymentUrl);
    else if (paymentUrl) await alice.person.payInvoice(paymentUrl);
    else await owner.post(`/staff/orders/${id}/charges`, { method });
    await alice.waitFor(id, { paid: true });
    await refund(id, { all: true });
    await expect.poll(() => documents(id)).toHaveLength(2);
  },
);
