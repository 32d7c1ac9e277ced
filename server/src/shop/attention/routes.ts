import { createRoute, z } from '@hono/zod-openapi';
import { and, asc, eq } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { answers, done, inPath, needs, router } from '../../http/route.ts';
import { addressOf, callOf, incidentSchema, Refusal, type Sender, throwIfStopped } from '../../runtime/index.ts';
import { rowId, slug } from '../fields.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { mayCommand } from './commands.ts';
import { type Action, ActionName, Facts, Kind } from './item.ts';
import { isOpen, settleItem } from './raise.ts';
import { attention } from './tables.ts';

const Item = Facts.extend({
  id: z.int(),
  kind: Kind,
  order: z.string().nullable(),
  /** Its order's number. An order that got stuck while it was being placed has none. */
  number: z.int().nullable(),
  /** The session that raised it, if one did. */
  session: z.string().nullable(),
  actions: z.array(ActionName),
  createdAt: z.int(),
}).meta({ id: 'AttentionItem' });

async function isPermitted(shop: Shop, sender: Sender, action: Action) {
  if (action === null) return true;
  if ('session' in action) return mayCommand(shop, sender, action.session, action.command);
  return (await shop.runtime.foresee({ ...sender, ...action })).effect !== 'deny';
}

/** A button that the gate would refuse is left out. */
async function view(shop: Shop, sender: Sender, item: typeof attention.$inferSelect, numbers: Map<string, number>) {
  const { id, kind, order, about, facts, createdAt } = item;
  const actions: z.infer<typeof ActionName>[] = [];
  for (const name of ActionName.options) {
    const action = item.actions[name];
    if (action !== undefined && (await isPermitted(shop, sender, action))) actions.push(name);
  }
  const session = incidentSchema.shape.kind.safeParse(kind).success ? about : null;
  const number = numbers.get(order ?? '') ?? null;
  return { id, kind, order, number, session, createdAt, ...facts, actions };
}

async function act({ runtime }: Shop, action: Action, sender: Sender) {
  if (action === null) return;
  if ('tool' in action) return throwIfStopped(await runtime.start(callOf(action.tool, action.args), sender));
  await runtime.command({ ...addressOf(action.session), name: action.command }, sender).catch((error) => {
    // The session has moved on by other means, which settles the item just as well.
    if (!(error instanceof Refusal && error.code === 'not_allowed_now')) throw error;
  });
}

/** Orders are above this feature, so it is handed the way to their numbers. */
export function attentionRoutes(shop: Shop, orderNumbers: (db: Db, ids: string[]) => Promise<Map<string, number>>) {
  const { db, runtime } = shop;
  const getItem = async (id: number) => found((await db.select().from(attention).where(eq(attention.id, id)))[0]);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/attention',
        summary: 'What a person must decide: the oldest 200 items',
        ...needs('refund'),
        request: { query: z.object({ order: slug.optional(), id: inPath(rowId).optional() }) },
        responses: answers(z.object({ items: z.array(Item) })),
      }),
      async (c) => {
        const { order, id } = c.req.valid('query');
        const match = and(
          isOpen,
          order ? eq(attention.order, order) : undefined,
          id ? eq(attention.id, id) : undefined,
        );
        const rows = await db.select().from(attention).where(match).orderBy(asc(attention.id)).limit(200);
        const numbers = await orderNumbers(
          db,
          rows.flatMap((row) => row.order ?? []),
        );
        return c.json({ items: await Promise.all(rows.map((row) => view(shop, c.var.sender, row, numbers))) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/attention/{id}/{action}',
        summary: 'Settle an item with one of its actions',
        ...needs('refund'),
        request: { params: z.object({ id: inPath(rowId), action: ActionName }) },
        responses: done,
      }),
      async (c) => {
        const { id, action } = c.req.valid('param');
        const item = await getItem(id);
        const chosen = item.actions[action];
        if (item.settledAt !== null || chosen === undefined) throw refusal('not_allowed_now');
        await act(shop, chosen, c.var.sender);
        await runtime.call(settleItem, { item: id, action }, c.var.sender);
        return c.body(null, 204);
      },
    );
}
