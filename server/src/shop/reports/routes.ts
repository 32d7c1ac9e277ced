import { createRoute, z } from '@hono/zod-openapi';
import { eq } from 'drizzle-orm';
import {
  accepts,
  answers,
  answersFile,
  bySlug,
  done,
  idempotent,
  keyOf,
  needs,
  router,
  sendFile,
} from '../../http/route.ts';
import { Language } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { fileOf, mediaTypes, periodOf, ReportView, reportFor, reportsOf, startReport } from './reports.ts';
import { Schedule, schedule } from './schedules.ts';
import { schedules } from './tables.ts';
import { discard } from './tools.ts';
import { Asked } from './wanted.ts';

const request = { params: bySlug };

export function reportRoutes(shop: Shop) {
  const { db, runtime } = shop;
  // All staff close the day. The gate decides who may have which report.
  const staff = needs('orders');
  return router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/reports',
        summary: 'Start a report, to be downloaded or sent to my chat',
        ...staff,
        request: {
          ...idempotent,
          ...accepts(Asked.extend({ language: Language.optional(), toChat: z.boolean().optional() })),
        },
        responses: answers(ReportView),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { language = person.language, toChat = false, ...asked } = c.req.valid('json');
        const id = keyOf(c);
        await startReport(shop, asked, { id, language, toChat }, sender);
        return c.json(await reportFor(db, person, id), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/reports',
        summary: "My latest reports, and the shop's day",
        ...staff,
        responses: answers(z.object({ items: z.array(ReportView), today: z.string() })),
      }),
      async (c) => c.json({ items: await reportsOf(db, c.var.person), today: (await periodOf(shop, {})).to }, 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/reports/{id}',
        summary: 'How far a report of mine has got',
        ...staff,
        request,
        responses: answers(ReportView),
      }),
      async (c) => c.json(await reportFor(db, c.var.person, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/reports/{id}/file',
        summary: 'A report of mine that is ready',
        ...staff,
        request,
        responses: answersFile('application/octet-stream'),
      }),
      async (c) => {
        const report = await reportFor(db, c.var.person, c.req.valid('param').id);
        return sendFile(c, await fileOf(db, report), report.fileName, mediaTypes[report.format]);
      },
    )
    .openapi(
      createRoute({
        method: 'delete',
        path: '/staff/reports/{id}',
        summary: 'Cancel a report of mine, or delete its file',
        ...staff,
        request,
        responses: done,
      }),
      async (c) => {
        await runtime.call(discard, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/report-schedules',
        summary: 'The reports that come to my chat by themselves',
        ...needs('books'),
        responses: answers(z.object({ items: z.array(Schedule) })),
      }),
      async (c) => {
        const rows = await db.select().from(schedules).where(eq(schedules.person, c.var.person.id));
        return c.json({ items: rows.map((row) => Schedule.parse(row)) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/report-schedules',
        summary: 'Have a report sent to my chat after each day, week or month; a null format stops it',
        ...needs('books'),
        request: accepts(Schedule),
        responses: done,
      }),
      async (c) => {
        await runtime.call(schedule, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
}
