import type { Client } from '../chaos/client.ts';

/** Puts one of a variant in the cart, and orders it for cash. */
export async function placeOrder({ send }: Client, variant: number) {
  const { total } = await send<{ total: number }>('PUT', `/cart/items/${variant}`, { quantity: 1 });
  const order = { method: 'cash', fulfilment: { type: 'pickup' }, expectedTotal: total };
  return (await send<{ id: string }>('POST', '/orders', order)).id;
}

/** Takes the cash for an order, and hands it over. */
export async function finishOrder(staff: Client, id: string) {
  await staff.send('POST', `/staff/orders/${id}/charges`, { method: 'cash' });
  await staff.watch(id, ({ actions }) => actions.includes('done'));
  await staff.send('POST', `/orders/${id}/steps`, { step: 'done' });
}
