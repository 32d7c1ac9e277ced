import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, inPath, router } from '../../http/route.ts';
import { rowId } from '../fields.ts';
import type { Shop } from '../shop.ts';
import { Choices, choose, setItem } from './tools.ts';
import { CartView, viewCart } from './view.ts';

const responses = answers(CartView);

export const cartRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({ method: 'get', path: '/cart', summary: 'My cart, at the prices of the moment', responses }),
      async (c) => c.json(await viewCart(shop, c.var.person), 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/cart/items/{variantId}',
        summary: 'Set how many of a variant, with these extras, my cart holds',
        request: {
          params: z.object({ variantId: inPath(rowId) }),
          ...accepts(setItem.input.pick({ quantity: true, extras: true })),
        },
        responses,
      }),
      async (c) => {
        const { person, sender } = c.var;
        await shop.runtime.call(
          setItem,
          { ...c.req.valid('json'), customer: person.id, variant: c.req.valid('param').variantId },
          sender,
        );
        return c.json(await viewCart(shop, person), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'patch',
        path: '/cart',
        summary: 'Choose delivery, a coupon, a note or invoice details',
        request: accepts(Choices),
        responses,
      }),
      async (c) => {
        const { person, sender } = c.var;
        await shop.runtime.call(choose, { ...c.req.valid('json'), customer: person.id }, sender);
        return c.json(await viewCart(shop, person), 200);
      },
    );
