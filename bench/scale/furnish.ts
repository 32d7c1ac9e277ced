import { type Client, signIn } from '../chaos/client.ts';
import { addProduct } from '../chaos/furnish.ts';
import { finishOrder, placeOrder } from '../large-shop/buy.ts';
import type { LargeShop } from '../large-shop/index.ts';
import { fillPast } from '../large-shop/past.ts';
import { waitWhile } from '../large-shop/wait.ts';

export type Furnished = Awaited<ReturnType<typeof furnish>>;

export const oneRow = 'Handle,Title,Variant Price\ncup,Cup,5.00\n';

const firstOf = async ({ send }: Client, path: string) =>
  (await send<{ items: [{ id: string }] }>('GET', path)).items[0].id;

/** Puts something real behind every kind of id, through the API, and then fills in the rest of the shop's past. */
export async function furnish(shop: LargeShop) {
  const { origin, sandbox, owner } = shop;
  const buyer = await signIn(origin, sandbox.people.alice);
  const { variant } = await addProduct(owner.send, 'Plain mug', 900, null, {});
  const order = await placeOrder(buyer, variant);
  await finishOrder(owner, order);
  await placeOrder(buyer, variant);

  const { file } = await owner.send<{ file: string }>('POST', '/staff/uploads/file', Buffer.from('A guide'));
  const digital = { type: 'file', stars: 5, file, fileName: 'guide.txt' };
  const guide = (await addProduct(owner.send, 'Guide', 500, null, { digital })).variant;
  await buyer.send('PUT', `/cart/items/${guide}`, { quantity: 1 });
  const forStars = { method: 'stars', fulfilment: { type: 'digital' }, expectedTotal: 5 };
  const download = (await buyer.send<{ id: string }>('POST', '/orders', forStars)).id;
  const { paymentUrl } = await buyer.watch(download, ({ paymentUrl }) => paymentUrl !== null);
  await buyer.person.payInvoice(paymentUrl ?? undefined);
  await waitWhile(buyer, `/orders/${download}`, /^(?!done)/);

  const coupon = 'TENTH';
  const open = { startsAt: null, endsAt: null, limit: null, limitPerCustomer: null };
  await owner.send('PUT', `/staff/coupons/${coupon}`, { discount: { percent: 10 }, ...open });
  await buyer.send('POST', '/me/support', { text: 'Is the mug dishwasher safe?' });
  const start = async (path: string, body: object) => (await owner.send<{ id: string }>('POST', path, body)).id;
  const ids = {
    ...{ order, download, variant, guide, coupon },
    customer: await firstOf(owner, `/staff/customers?q=${buyer.person.id}`),
    conversation: await firstOf(owner, '/staff/support'),
    broadcast: await start('/staff/broadcasts', { texts: [{ language: 'en', text: 'News' }], preview: true }),
    report: await start('/staff/reports', { kind: 'close', format: 'csv' }),
    imported: await start('/staff/uploads/catalog', Buffer.from(oneRow)),
  };
  await waitWhile(owner, `/staff/reports/${ids.report}`, /making/);
  await waitWhile(owner, `/staff/imports/${ids.imported}`, /reading/);
  await owner.send('POST', '/staff/seals');
  await fillPast(shop, ids);
  return { ...shop, buyer, ids };
}
