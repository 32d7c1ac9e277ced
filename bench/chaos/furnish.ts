import type { Client } from './client.ts';
import type { Plan } from './plan.ts';

export type Goods = Awaited<ReturnType<typeof furnish>>;

export async function addProduct(
  send: Client['send'],
  title: string,
  price: number,
  stock: number | null,
  more: { taxRate?: number; digital?: object },
) {
  const { taxRate = null, digital = null } = more;
  const variant = { values: [], sku: null, compareAt: null, oversell: false, picture: null, price, stock, digital };
  const blank = { description: '', category: null, hidden: false, options: [], pictures: [], extras: [] };
  const product = { ...blank, title, taxRate, variants: [variant] };
  const { variants } = await send<{ variants: [number] }>('POST', '/staff/products', product);
  return { variant: variants[0], stock };
}

/** Sets the shop up through its API. The scarce goods and the coupons run out well before the buyers do. */
export async function furnish({ send }: Client, { orders, patient }: Plan) {
  const share = (part: number) => Math.ceil(orders * part);
  await send('PUT', '/staff/currency', { currency: 'USD' });
  await send('PATCH', '/staff/settings', {
    ...{ cash: true, transfer: 'Account 12 34', providerToken: '1:LIVE:sandbox' },
    ...{ taxIncluded: false, taxRate: 190_000, deliveryTaxRate: 70_000 },
    zones: [{ id: 'town', name: 'Town', fee: 349, minimum: 0, freeFrom: 5000 }],
    paymentMinutes: patient ? 1 : 30,
  });

  const add = addProduct.bind(null, send);
  const keys = Array.from({ length: share(0.1) }, (_, index) => `KEY-${index}`);
  const game = { ...(await add('Game', 999, null, { digital: { type: 'key', stars: 75 } })), stock: keys.length };
  await send('POST', `/staff/variants/${game.variant}/keys`, { keys });

  const coupons = [
    { code: 'TENTH', discount: { percent: 10 }, limit: share(0.08), limitPerCustomer: 1 },
    { code: 'TWO', discount: { amount: 200 }, limit: share(0.03), limitPerCustomer: 2 },
  ];
  for (const { code, ...coupon } of coupons)
    await send('PUT', `/staff/coupons/${code}`, { ...coupon, startsAt: null, endsAt: null });

  return {
    coupons,
    physical: {
      plenty: await add('Beans', 1237, orders * 10, { taxRate: 70_000 }),
      scarce: [await add('Mug', 899, share(0.25), {}), await add('Grinder', 4999, share(0.05), {})],
    },
    digital: {
      plenty: await add('Guide', 499, null, { digital: { type: 'link', stars: 30, url: 'https://guide.example/' } }),
      scarce: [game],
    },
  };
}
