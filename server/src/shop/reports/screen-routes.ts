import { createRoute, z } from '@hono/zod-openapi';
import { answers, inPath, needs, router } from '../../http/route.ts';
import { can } from '../access.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { composeContent } from './kinds/index.ts';
import { periodOf } from './reports.ts';
import { isRecent } from './tools.ts';
import { Days } from './wanted.ts';

const Measure = z.union([
  z.object({ type: z.enum(['count', 'percent']) }),
  z.object({ type: z.literal('money'), currency: z.string() }),
]);
const Rows = z.array(
  z.array(z.union([z.string(), z.int(), z.object({ amount: z.int(), currency: z.string() }), z.null()])),
);
const Titled = z.object({ title: z.string() });

const Content = Titled.extend({
  period: z.string(),
  comparison: z.string().nullable(),
  figures: z.array(z.object({ label: z.string(), value: z.int(), before: z.int().nullable() }).and(Measure)),
  charts: z.array(
    Titled.extend({
      kind: z.enum(['bar', 'line']),
      labels: z.array(z.string()),
      series: z.array(z.object({ name: z.string(), values: z.array(z.int()) })),
    }).and(Measure),
  ),
  tables: z.array(
    Titled.extend({
      columns: z.array(Titled.and(Measure.or(z.object({ type: z.enum(['text', 'day']) })))),
      rows: Rows,
      totals: Rows,
    }),
  ),
  notes: z.array(z.string()),
}).meta({ id: 'ReportContent' });

/** The reports that the back office draws. They are what the files are written from. */
export const reportScreenRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/dashboard',
        summary: "The sales report's figures, charts and tables, with this many of the best products",
        ...needs('books'),
        request: { query: Days.extend({ products: inPath(z.int().min(0).max(200)).optional() }) },
        responses: answers(Content),
      }),
      async (c) => {
        const { products: mostProducts = 10, ...days } = c.req.valid('query');
        const asked = { period: await periodOf(shop, days), language: c.var.person.language, mostProducts };
        return c.json(await composeContent(shop, 'sales', asked), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/day-close',
        summary: "A day's takings and the open orders. Without the right to the books, only today's and yesterday's",
        ...needs('orders'),
        request: { query: z.object({ day: Days.shape.to }) },
        responses: answers(Content),
      }),
      async (c) => {
        const { person } = c.var;
        const period = await periodOf(shop, { to: c.req.valid('query').day });
        if (!can(person, 'books') && !(await isRecent(shop, period.from))) throw refusal('denied');
        return c.json(await composeContent(shop, 'close', { period, language: person.language }), 200);
      },
    );
