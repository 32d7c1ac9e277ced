import { expect, test } from 'vitest';
import { createApi } from '../../server/src/http/api.ts';
import { createEvents } from '../../server/src/http/events.ts';
import { createRuntime } from '../../server/src/runtime/index.ts';
import { raiseIncident } from '../../server/src/shop/attention/raise.ts';
import { assembleFeatures } from '../../server/src/shop/features.ts';
import { mugShop } from './support.ts';

/** Orders a mug from an earlier release, in which one state of the order's flow had another name, and stops it. */
async function orderFromEarlierRelease({ shop, sql, alice, mug }, state) {
  const library = assembleFeatures(shop);
  const renamed = (flow) => JSON.parse(JSON.stringify(flow).replaceAll(`"${state}"`, '"as_it_was"'));
  const flows = library.flows.map((flow) => (flow.name === 'order' ? renamed(flow) : flow));
  const database = { db: shop.db, sql };
  const { vault, now, log } = shop;
  const runtime = await createRuntime({ ...library, flows, database, vault, now, log, raiseWith: raiseIncident.name });
  const earlier = { ...shop, runtime };
  const { total } = await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const response = await createApi(earlier, '', createEvents(earlier)).request('/api/orders', {
    method: 'POST',
    headers: { Authorization: `Bearer ${alice.token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: total }),
  });
  const order = await alice.waitFor((await response.json()).id, { preparingPayment: false });
  await runtime.close();
  return order;
}

test('an order that was placed before an upgrade moves to the new flow, and is paid and finished there', async () => {
  const world = await mugShop();
  const { alice, owner, stripe, sql, documents } = world;
  const { id, paymentUrl } = await orderFromEarlierRelease(world, 'receipting');
  stripe.pay(paymentUrl);
  await alice.waitFor(id, { status: 'confirmed' });
  await owner.post(`/orders/${id}/steps`, { step: 'done' });
  await alice.waitFor(id, { status: 'done' });
  expect(await documents(id)).toEqual([['R-000001', 1000]]);

  const entries = (await sql`select entry::text from journal where session = ${`order:${id}`} order by seq`).map(
    ({ entry }) => JSON.parse(entry),
  );
  const changes = entries.filter(({ flow }, index) => flow !== entries[index - 1]?.flow);
  expect(changes.map(({ event }) => event.type)).toEqual(['start', 'upgrade']);
  expect(await owner.get(`/sessions/order:${id}/verify`)).toMatchObject({ failed: 0 });
});
