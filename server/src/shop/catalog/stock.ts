import { and, asc, eq, inArray, sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { given, prepared } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { tellStaff } from '../customers/queries.ts';
import { announce } from '../news.ts';
import { refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import { keys, variants } from './tables.ts';

export interface Units {
  variant: number;
  quantity: number;
}

type Variant = typeof variants.$inferSelect;

/** How many can be ordered now; `null` is any number. */
export function availableOf({ stock, held, oversell, soldOut }: Variant) {
  if (soldOut) return 0;
  return stock === null || oversell ? null : Math.max(0, stock - held);
}

export function unitsByVariant(units: Units[]) {
  const totals = new Map<number, number>();
  for (const { variant, quantity } of units) totals.set(variant, (totals.get(variant) ?? 0) + quantity);
  return totals;
}

const addToCounts = prepared((db) =>
  db
    .update(variants)
    .set({ stock: sql`${variants.stock} + ${given('stock')}`, held: sql`${variants.held} + ${given('held')}` })
    .where(eq(variants.id, given('id')))
    .returning(),
);

/** Moves the counts of variants by `quantity` times a sign each, locking in id order, and returns the rows. */
async function shift(context: LocalContext, units: Units[], signs: { stock: number; held: number }) {
  const shifts = [...unitsByVariant(units)]
    .sort(([a], [b]) => a - b)
    .map(([id, quantity]) => ({ id, quantity, stock: signs.stock * quantity, held: signs.held * quantity }));
  const rows = await Promise.all(shifts.map((one) => addToCounts(context.db, one)));
  const moved = [];
  for (const [index, { quantity, stock, held }] of shifts.entries()) {
    const row = rows[index]?.[0];
    if (!row) continue;
    moved.push({ ...row, quantity });
    const before = { ...row, stock: row.stock === null ? null : row.stock - stock, held: row.held - held };
    if ((availableOf(before) === 0) !== (availableOf(row) === 0)) announce(context, { topic: 'catalog' });
  }
  return moved;
}

/** Sets units aside for an order, keys included, or refuses if another buyer got there first. */
export async function holdStock(context: LocalContext, order: string, units: (Units & { title: string })[]) {
  for (const { quantity, ...row } of await shift(context, units, { stock: 0, held: 1 })) {
    const { id, digital } = row;
    const available = availableOf({ ...row, held: row.held - quantity });
    if (available !== null && available < quantity) {
      const title = units.find(({ variant }) => variant === id)?.title ?? '';
      throw refusal(available > 0 ? 'out_of_stock' : 'sold_out', { title, available });
    }
    if (digital?.type !== 'key') continue;
    await sqlOf(context.db)`
      update keys set order_id = ${order} where variant_id = ${id} and hash in (
        select hash from keys where variant_id = ${id} and order_id is null limit ${quantity})`;
  }
}

/** Takes held units off the shelf. Staff hear of the one sale that brings a count down to the `lowStock` setting. */
export async function sellStock(context: LocalContext, units: Units[]) {
  const [sold, { lowStock }] = await Promise.all([
    shift(context, units, { stock: -1, held: -1 }),
    readSettings(context.db),
  ]);
  for (const { id, product, stock, quantity } of sold) {
    if (lowStock === null || stock === null || stock > lowStock || stock + quantity <= lowStock) continue;
    await tellStaff(context, 'fulfil', { key: 'low_stock', product, variant: id, left: Math.max(0, stock) });
  }
}

export const returnStock = (context: LocalContext, units: Units[]) => shift(context, units, { stock: 1, held: 0 });

/** Frees what an order held. A key that was ever shown stays with its order. */
export async function releaseStock(context: LocalContext, order: string, units: Units[]) {
  const moved = await shift(context, units, { stock: 0, held: -1 });
  if (!moved.some(({ digital }) => digital)) return;
  await context.db
    .update(keys)
    .set({ order: null })
    .where(and(eq(keys.order, order), eq(keys.shown, false)));
}

export async function showKeys(db: Db, order: string) {
  await db.update(keys).set({ shown: true }).where(eq(keys.order, order));
}

/** What the buyer of an order's digital variants gets, with links and keys still as vault references. */
export async function contentsOf(db: Db, order: string, ids: number[]) {
  const sold = await db
    .select({ id: variants.id, digital: variants.digital })
    .from(variants)
    .where(inArray(variants.id, ids));
  const shown = await db
    .select()
    .from(keys)
    .where(and(eq(keys.order, order), eq(keys.shown, true)))
    .orderBy(asc(keys.hash));
  return sold.map(({ id, digital }) => ({
    variant: id,
    digital,
    keys: shown.filter(({ variant }) => variant === id).map(({ secret }) => secret),
  }));
}
