import { createRoute, z } from '@hono/zod-openapi';
import { answers, answersFile, bySlug, type Context, needs, router, sendFile } from '../../http/route.ts';
import { slug } from '../fields.ts';
import { orderFor } from '../orders/order.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { drawDocument } from './draw.ts';
import { printSlip } from './slip.ts';
import type { documents } from './tables.ts';
import { documentsOf } from './tools.ts';

type Document = typeof documents.$inferSelect;

const Listed = z
  .object({
    number: z.string(),
    kind: z.enum(['receipt', 'credit_note']),
    total: z.int(),
    currency: z.string(),
    issuedAt: z.int(),
  })
  .meta({ id: 'Document' });

export function documentRoutes(shop: Shop) {
  const readable = async (c: Context, order: string) =>
    documentsOf(shop.db, (await orderFor(shop.db, c.var.person, order, 'books')).id);

  /** Drawn afresh from its snapshot, in the reader's language of the moment. */
  async function sendPdf(c: Context, order: string, matches: (document: Document) => boolean) {
    const { person } = c.var;
    const { id, priced } = await orderFor(shop.db, person, order, 'books');
    const { snapshot } = found((await documentsOf(shop.db, id)).find(matches));
    return sendFile(
      c,
      await drawDocument(shop, snapshot, priced, person.language),
      `${snapshot.number}.pdf`,
      'application/pdf',
    );
  }

  const responses = answersFile('application/pdf');
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}/documents',
        summary: "An order's receipt and credit notes",
        request: { params: bySlug },
        responses: answers(z.object({ items: z.array(Listed) })),
      }),
      async (c) =>
        c.json(
          { items: (await readable(c, c.req.valid('param').id)).map(({ snapshot }) => Listed.parse(snapshot)) },
          200,
        ),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}/receipt.pdf',
        summary: "An order's receipt",
        request: { params: bySlug },
        responses,
      }),
      (c) => sendPdf(c, c.req.valid('param').id, ({ subject }) => subject === 'payment'),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/orders/{id}/packing-slip.pdf',
        summary: 'What to pack and for whom, without prices',
        ...needs('fulfil'),
        request: { params: bySlug },
        responses,
      }),
      async (c) => {
        const { person } = c.var;
        const order = await orderFor(shop.db, person, c.req.valid('param').id);
        return sendFile(c, await printSlip(shop, person, order), `packing-slip-${order.number}.pdf`, 'application/pdf');
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}/documents/{number}',
        summary: 'A document as a PDF',
        request: { params: bySlug.extend({ number: slug }) },
        responses,
      }),
      (c) => sendPdf(c, c.req.valid('param').id, ({ number }) => number === c.req.valid('param').number),
    );
}
