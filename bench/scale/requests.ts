import { addDays } from '@tillroll/shared';
import { signIn } from '../chaos/client.ts';
import { brandOf, productOf } from '../large-shop/products.ts';
import type { Furnished } from './furnish.ts';
import type { Probe } from './probe.ts';

const untimed = [
  // A stream has no end, and an export grows with what it holds.
  ...['/events', '/staff/catalog.csv', '/staff/customers.csv'],
  // Each reads one row by its key, which only a policy, a model or an owner's flow would make.
  ...[
    '/approvals/{hash}',
    '/me/assistant/{id}',
    '/me/flow-messages/{id}',
    '/offers/{id}',
    '/staff/flows/{name}/secret',
  ],
];

const searches = [
  ...[productOf(77).title, brandOf(77), 'teapot', 'medium', 'te', 'a', 'linen mug', 'mug shirt', '抹茶', 'kanne'],
  ...['blankte', 'becehr', 'зиленый чайнк', 'xylophone'],
];

/** What a route's path takes. The first line whose text is in the path counts. */
const valuesFor = ({ ids, products }: Furnished): Record<string, Record<string, string | number>> => ({
  '/goods': { id: ids.download, variant: ids.guide },
  '/orders/': { id: ids.order },
  '/products/': { id: products },
  '/sessions/': { id: `order:${ids.order}` },
  '/customers/': { id: ids.customer },
  '/support/': { id: ids.conversation },
  '/broadcasts/': { id: ids.broadcast },
  '/reports/': { id: ids.report },
  '/imports/': { id: ids.imported },
});

/** The queries that screens send, by route and name. Any other route is asked with none. */
function queriesFor({ products, orders, year }: Furnished): Record<string, Record<string, string>> {
  const week = `from=${addDays(year.to, -6)}&to=${year.to}`;
  const asTyped = (...queries: string[]) => Object.fromEntries(queries.map((query) => [query, query]));
  return {
    '/products': {
      ...asTyped('', 'category=Shelf 7', ...searches.map((q) => `q=${q}`), 'q=mug&category=Shelf 7'),
      'last page': `cursor=${products - 24}`,
    },
    '/staff/products': asTyped('', 'show=hidden', 'show=soldOut', 'show=low', 'q=blankte', 'q=mug&show=low'),
    '/staff/orders': {
      ...asTyped('', 'show=open', 'show=all', 'show=all&q=77', 'show=all&q=teapot'),
      'older page': `show=all&cursor=${orders / 2}`,
    },
    '/staff/customers': asTyped('', 'show=blocked', 'q=buyer 7'),
    '/staff/wording': asTyped('language=en'),
    '/staff/support': asTyped('', 'show=closed'),
    '/sessions': asTyped('', 'flow=order', 'phase=parked', 'q=77'),
    '/staff/day-close': { yesterday: `day=${year.to}` },
    '/staff/dashboard': {
      "a week's figures": `${week}&products=0`,
      "a week's best products": week,
      "a year's figures": `from=${year.from}&to=${year.to}&products=0`,
    },
  };
}

/** Every GET route that the shop's OpenAPI document lists, so that a new one is timed or fails for want of a sample. */
export async function readProbes(shop: Furnished): Promise<Probe[]> {
  const { owner, buyer, ids } = shop;
  const { paths } = await owner.send<{ paths: Record<string, { get?: object }> }>('GET', '/openapi.json');
  const { items } = await buyer.send<{ items: [{ number: string }] }>('GET', `/orders/${ids.order}/documents`);
  const [samples, queries] = [Object.entries(valuesFor(shop)), queriesFor(shop)];
  return Object.entries(paths)
    .flatMap(([path, { get }]) => (get && path.startsWith('/api/') ? path.slice('/api'.length) : []))
    .filter((route) => !untimed.includes(route))
    .flatMap((route) => {
      const values: Record<string, unknown> = {
        ...samples.find(([part]) => route.includes(part))?.[1],
        number: items[0].number,
      };
      const path = route.replaceAll(/\{(\w+)\}/g, (_, name) => String(values[name]));
      const { send } = /^\/(orders|products|categories|cart|me(?!\/broadcasts))\b/.test(route) ? buyer : owner;
      return Object.entries(queries[route] ?? { '': '' }).map(([name, query]) => ({
        name: `GET ${route} ${name}`.trim(),
        isSearch: /\bq=/.test(query),
        run: () => send('GET', `${path}?${query}`),
      }));
    });
}

/** A purchase, step by step. It is then cancelled, so that each round finds the shop as the last one did. */
export async function purchaseProbes({ origin, sandbox, owner, ids }: Furnished): Promise<Probe[]> {
  const { send, person } = await signIn(origin, sandbox.people.boris);
  let [expectedTotal, id] = [0, ''];
  const sale = { items: [{ variant: ids.variant, quantity: 1, extras: [] }] };
  return Object.entries({
    'POST /auth': () => send('POST', '/auth', { initData: person.initData() }),
    'PUT /cart/items/{variantId}': () => send('PUT', `/cart/items/${ids.variant}`, { quantity: 1 }),
    async 'PATCH /cart'() {
      ({ total: expectedTotal } = await send<{ total: number }>('PATCH', '/cart', { coupon: ids.coupon }));
    },
    async 'POST /orders'() {
      ({ id } = await send<{ id: string }>('POST', '/orders', {
        method: 'cash',
        fulfilment: { type: 'pickup' },
        expectedTotal,
      }));
    },
    'POST /orders/{id}/steps': () => send('POST', `/orders/${id}/steps`, { step: 'cancel' }),
    'POST /staff/sales/quote': () => owner.send('POST', '/staff/sales/quote', sale),
  }).map(([name, run]) => ({ name, run }));
}
