import { replay } from '@tillroll/server';
import { expect, test, vi } from 'vitest';
import { signIn } from '../support/client.ts';
import { freeAddress, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

/** Shops that work through the crash points side by side, because each recovery waits for a lease to run out. */
const shops = 5;
const stock = 100;
const patiently = (task) => vi.waitFor(task, { timeout: 60_000, interval: 200 });

/**
 * Counts the transactions that write the journal, the inbox or the outbox. Those beyond the allowance stop at the very
 * moment of their commit, for as long as the test holds its lock.
 */
const trap = `
  create sequence allowance increment -1 minvalue -1000000 maxvalue 1000000;
  create function trap() returns trigger language plpgsql as $$ begin
    if current_setting('trap.counted', true) is distinct from 'yes' then
      perform set_config('trap.counted', 'yes', true);
      if nextval('allowance') < 0 then perform pg_advisory_xact_lock_shared(1); end if;
    end if;
    return null;
  end $$;
  ${Object.entries({ journal: 'insert', inbox: 'insert', notices: 'delete' })
    .map(
      ([table, change]) => `create constraint trigger trap after ${change} on ${table}
        deferrable initially deferred for each row execute function trap();`,
    )
    .join('\n')}`;

async function openShop() {
  const world = await createWorld({ floodControl: false });
  const { origin, PORT } = await freeAddress();
  const settings = { ...world.withWebhooks(origin), PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, world.sandbox);
  const mug = await owner.addProduct({ price: 1000, stock });
  await world.sql.unsafe(trap);
  return { ...world, settings, server, owner, mug, sales: 0 };
}

const atRest = ({ sql }) =>
  patiently(async () =>
    expect(
      await sql`select id from sessions where status <> 'ended' and id not like 'customer:%'
        union all select source from inbox where due_at is not null
        union all select lane from notices union all select lane from updates`,
    ).toHaveLength(0),
  );

/** One sale, by people who try each thing again until they get an answer. */
async function sell(shop, buyer) {
  const { owner, mug, sandbox } = shop;
  const { total } = await patiently(() => buyer.put(`/cart/items/${mug}`, { quantity: 2 }));
  const order = { method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: total };
  const { id } = await patiently(() => buyer.post('/orders', order, { 'Idempotency-Key': 'once' }));
  const read = () => buyer.get(`/orders/${id}`);
  const paymentUrl = await patiently(async () => (await read()).paymentUrl ?? expect.unreachable('No payment link'));
  sandbox.stripe.pay(paymentUrl);
  for (const step of ['ready', 'done']) {
    await patiently(async () => {
      const { paid, status } = await read();
      expect(paid).toBe(true);
      if (status !== step) await owner.post(`/orders/${id}/steps`, { step });
    });
  }
  await atRest(shop);
  return id;
}

/** Kills the server at the commit that follows `allowed` others. Returns false if the sale had no such commit. */
async function crashDuring(shop, { allowed, lands }, sale) {
  using lock = await shop.sql.reserve().then((sql) => ({ sql, [Symbol.dispose]: () => sql.release() }));
  await lock.sql`select pg_advisory_lock(1), setval('allowance', ${allowed})`;
  const caught = () => lock.sql`
    select pid from pg_locks where locktype = 'advisory' and not granted
    and database = (select oid from pg_database where datname = current_database())`;
  let over = false;
  const selling = sale().finally(() => (over = true));
  selling.catch(() => {});
  await patiently(async () => expect(over || (await caught()).length > 0).toBe(true));
  const crashed = !over;
  if (crashed) await shop.server.stop('SIGKILL');
  if (!lands) await lock.sql`select pg_terminate_backend(pid, 10000) from (${caught()}) as caught`;
  await lock.sql`select setval('allowance', 1000000), pg_advisory_unlock(1)`;
  if (crashed) shop.server = await startServer(shop.settings);
  return { crashed, id: await selling };
}

async function checkCrashPoint(shop, point) {
  const { sql, sandbox, owner } = shop;
  const sales = ++shop.sales;
  const person = sandbox.telegram.user({ id: 7_300_000_000 + sales, first_name: 'Buyer', language_code: 'en' });
  person.allowWriting();
  const buyer = await signIn(shop.server.origin, person);
  await atRest(shop);
  const { crashed, id } = await crashDuring(shop, point, () => sell(shop, buyer));

  const number = `R-${String(sales).padStart(6, '0')}`;
  expect(
    {
      order: await buyer.get(`/orders/${id}`),
      checkouts: Object.keys(sandbox.stripe.state.checkouts).length,
      stripe: sandbox.stripe.ledger(),
      books: await owner.get(`/staff/orders/${id}/ledger`),
      documents: (await buyer.get(`/orders/${id}/documents`)).items,
      sent: new Set(person.messages().flatMap(({ document }) => document?.file_name ?? [])),
      variants: [...(await sql`select stock, held from variants`)],
      attention: (await owner.get('/staff/attention')).items,
    },
    JSON.stringify(point),
  ).toMatchObject({
    order: { status: 'done', paid: true, total: 2000 },
    checkouts: sales,
    stripe: { charges: Array(sales).fill({ amount: 2000 }), refunds: [] },
    books: { charges: [{ amount: 2000 }], refunds: [] },
    documents: [{ number, total: 2000 }],
    sent: new Set([`${number}.pdf`]),
    variants: [{ stock: stock - 2 * sales, held: 0 }],
    attention: [],
  });
  return crashed;
}

// A commit that lands finds the server dead before it has acted on it. One that is lost undoes the record of what the
// server has already done outside. Together they are both ends of every gap between two commits.
test('kill -9 at any commit of a sale, whether it lands or is lost, ends in one charge and one receipt', async () => {
  let crashes = 0;
  let next = 0;
  await Promise.all(
    Array.from({ length: shops }, async () => {
      const shop = await openShop();
      for (;;) {
        const point = { allowed: Math.floor(next / 2), lands: next++ % 2 === 1 };
        if (!(await checkCrashPoint(shop, point))) break;
        crashes++;
      }
      expect((await replay(shop.db)).differences).toEqual([]);
    }),
  );
  expect(crashes).toBeGreaterThan(20);
}, 400_000);
