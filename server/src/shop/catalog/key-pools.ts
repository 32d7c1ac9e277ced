import { createHmac } from 'node:crypto';
import { mostKeysAtOnce } from '@tillroll/shared';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { rowId, text } from '../fields.ts';
import { announce } from '../news.ts';
import { concealAll, shopSubject } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { keys, variants } from './tables.ts';

/** A pool's size is its stock: the keys that are free, and those that unpaid orders hold. */
export const countPool = (db: Db, variant: number) =>
  db
    .update(variants)
    .set({
      oversell: false,
      stock: sql`${variants.held} + ${db.$count(keys, and(eq(keys.variant, variant), isNull(keys.order)))}`,
    })
    .where(eq(variants.id, variant));

/** The hashes that catch a key given twice are keyed, so that the database cannot be used to test guesses. */
export const addKeysTool = (keyFor: Shop['keyFor']) =>
  localTool({
    name: 'catalog.addKeys',
    input: z.object({ variant: rowId, keys: personal(z.array(text(500)).min(1).max(mostKeysAtOnce)) }),
    output: z.object({ added: z.int() }),
    async run({ variant, keys: given }, context) {
      const { db } = context;
      const [row] = await db.select().from(variants).where(eq(variants.id, variant)).for('no key update');
      if (row?.digital?.type !== 'key') throw refusal('not_found');
      const hashKey = keyFor('key pools');
      const fresh = new Map(given.map((key) => [createHmac('sha256', hashKey).update(key).digest('hex'), key]));
      const known = await db
        .select()
        .from(keys)
        .where(and(eq(keys.variant, variant), inArray(keys.hash, [...fresh.keys()])));
      for (const { hash } of known) fresh.delete(hash);
      const secrets = await concealAll(context, shopSubject, [...fresh.values()]);
      const rows = [...fresh.keys()].map((hash, index) => ({ variant, hash, secret: found(secrets[index]) }));
      if (rows.length > 0) await db.insert(keys).values(rows);
      await countPool(db, variant);
      announce(context, { topic: 'catalog' });
      return { added: rows.length };
    },
  });

/** Deletes every key that no order holds. */
export async function emptyPools(context: LocalContext) {
  const emptied = await context.db.delete(keys).where(isNull(keys.order)).returning({ variant: keys.variant });
  for (const variant of new Set(emptied.map(({ variant }) => variant))) await countPool(context.db, variant);
  announce(context, { topic: 'catalog' });
}
