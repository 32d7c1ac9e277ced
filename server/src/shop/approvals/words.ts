import { formatMoney, timeFormatter } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { addressOf, type Held } from '../../runtime/index.ts';
import { linesOf as cartLinesOf } from '../carts/quote.ts';
import { Item } from '../carts/tools.ts';
import { products, variants } from '../catalog/tables.ts';
import { namesOf } from '../customers/names.ts';
import { rowId } from '../fields.ts';
import { imports } from '../imports/tables.ts';
import { orders } from '../orders/tables.ts';
import { secretNames } from '../settings/secrets.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { Texts } from '../texts.ts';
import { inLanguage } from '../translated.ts';

type Translate = ReturnType<Texts['translator']>;

export const Line = z.object({ label: z.string(), value: z.string() });

/** The inspector's word for a name. One that the owner chose stays as it is. */
export const wordFor = (t: Translate, kind: string, name: string) =>
  t(`office-sessions:${kind}.${name}`, { defaultValue: name });

/** What the inspector calls a tool, or a command, which the gate knows as `flow:command`. */
export function titleOf(t: Translate, tool: string) {
  const { flow, key: command } = addressOf(tool);
  return command ? `${wordFor(t, 'flow', flow)} · ${wordFor(t, 'event', command)}` : wordFor(t, 'tool', tool);
}

const hidden: string[] = [...secretNames, 'keys'];
const prices = ['amount', 'price', 'compareAt', 'expectedTotal', 'fee', 'minimum'];
const times = ['startsAt', 'endsAt', 'slot'];

const Refunding = z.object({ order: z.string(), amount: z.int(), total: z.int(), currency: z.string() });

/** Every value with the way to it, so that nothing that an answer binds to goes unseen. */
function leavesOf(value: unknown, path: (string | number)[] = []): { path: typeof path; value: unknown }[] {
  if (typeof value !== 'object' || value === null || hidden.includes(String(path.at(-1)))) return [{ path, value }];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return parts.length > 0
    ? parts.flatMap(([step, inner]) => leavesOf(inner, [...path, step]))
    : [{ path, value: null }];
}

async function titleOfItem({ db }: Shop, by: typeof products.id | typeof variants.id, id: unknown) {
  if (!rowId.safeParse(id).success) return undefined;
  const [item] = await db
    .select({ title: products.title, values: variants.values })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.product))
    .where(eq(by, Number(id)))
    .limit(1);
  return item && [item.title, ...(by === variants.id ? item.values : [])].join(' · ');
}

const itemFields = ['items', ...Object.keys(Item.shape)];

/** The cart lines that a call names, as a receipt would write them. None, unless every part of each has a name. */
async function itemsOf({ db }: Shop, settings: Settings, language: string, { tool, args }: Held['request']) {
  const given = { 'cart.setItem': [{ extras: [], ...args }], 'order.place': args.items }[tool];
  const items = z.array(Item).safeParse(given).data ?? [];
  const lines = await cartLinesOf(db, { items }, settings);
  if (lines.length < items.length || lines.some(({ problem }) => problem?.code === 'extras_do_not_fit')) return [];
  return lines
    .map((line) => inLanguage(line, language))
    .map(({ quantity, title, detail }) => [`${quantity} × ${title}`, detail].filter(Boolean).join(' · '));
}

/** An import is applied by the hash of its preview, so that preview stands in for the hash while it is there. */
async function previewOf({ db }: Shop, session: string, { tool, args }: Held['request']) {
  if (tool !== 'import:apply') return undefined;
  const [row] = await db
    .select({ file: imports.name, summary: imports.summary })
    .from(imports)
    .where(and(eq(imports.id, addressOf(session).key), eq(imports.hash, String(args.hash))));
  if (!row?.summary) return undefined;
  const { created, updated, unchanged, offSale } = row.summary;
  return { file: row.file, created, changed: updated - unchanged, offSale };
}

/** These calls' `id` is only the name of what they will make. */
const creating = ['order.place', 'report.open'];

/** A held call's arguments in plain words, drawn from the call itself and never from what anybody says of it. */
export async function linesOf(shop: Shop, language: string, { session, request, context }: Held) {
  const t = shop.texts.translator(language);
  const refund = Refunding.safeParse(context).data;
  const { flow, key } = addressOf(session);
  const orderId = refund?.order ?? request.args.order ?? (flow === 'order' ? key : '');
  const [args, settings, [order]] = await Promise.all([
    (await previewOf(shop, session, request)) ?? shop.runtime.reveal(request),
    readSettings(shop.db),
    shop.db
      .select()
      .from(orders)
      .where(eq(orders.id, String(orderId))),
  ]);
  const currency = order?.currency ?? (request.args.fulfilment === 'digital' ? 'XTR' : settings.currency);
  const money = (amount: number) => (currency ? formatMoney(amount, currency, language) : String(amount));
  const labelOf = (step: string | number) =>
    typeof step === 'number'
      ? String(step + 1)
      : t(`approvals.field.${step.replaceAll(/\W/g, '_')}`, { defaultValue: step });

  async function wordsFor(field: string, value: unknown) {
    if (value === null) return '—';
    if (hidden.includes(field)) return t('approvals.hidden');
    if (typeof value === 'boolean') return t(value ? 'approvals.yes' : 'approvals.no');
    if (['customer', 'author', 'person'].includes(field)) return (await namesOf(shop, [String(value)]))(String(value));
    if (field === 'method' || field === 'fulfilment') return t(`${field}.${value}`, { defaultValue: '' });
    if (field === 'variant') return titleOfItem(shop, variants.id, value);
    if (field === 'id' && request.tool.startsWith('catalog.')) return titleOfItem(shop, products.id, value);
    if (typeof value !== 'number') return undefined;
    if (field === 'index') return order?.priced.lines[value]?.title;
    if (times.includes(field) && value > 0 && value < 8e15)
      return timeFormatter(language, settings.timezone)(value, 'deadline');
    return prices.includes(field) ? money(value) : undefined;
  }

  const items = await itemsOf(shop, settings, language, request);
  const lines = items.map((value) => ({ label: labelOf('variant'), value }));
  if (order) lines.push({ label: labelOf('order'), value: `#${order.number}` });
  // A refund that cannot be priced yet has the amount 0, which says nothing of what it may come to.
  if (refund?.amount) lines.push({ label: labelOf('amount'), value: money(refund.amount) });
  if (refund && refund.total > refund.amount) lines.push({ label: labelOf('total'), value: money(refund.total) });
  const spared = [...(items.length > 0 ? itemFields : []), ...(creating.includes(request.tool) ? ['id'] : [])];
  for (const { path, value } of leavesOf(args)) {
    const shownAbove = (order && path[0] === 'order') || (path.join('.') === 'what.amount' && value === refund?.amount);
    if (path.length === 0 || shownAbove || spared.includes(String(path[0]))) continue;
    const field = String(path.at(-1));
    const steps = path.filter(
      (step, depth) => depth > 0 || path.length === 1 || !['what', 'wanted', 'product'].includes(String(step)),
    );
    const nestedId = field === 'id' && path.length > 1;
    lines.push({
      label: steps.map(labelOf).join(' · '),
      value: (!nestedId && (await wordsFor(field, value))) || String(value) || '—',
    });
  }
  return lines;
}
