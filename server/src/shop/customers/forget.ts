import { eq } from 'drizzle-orm';
import type { LocalContext } from '../../runtime/index.ts';
import { announce } from '../news.ts';
import type { Shop } from '../shop.ts';
import { keepBlock } from './blocks.ts';
import { customerSession } from './flow.ts';
import { getCustomer } from './queries.ts';
import { giveRole } from './roles.ts';
import { customers } from './tables.ts';
import { dropSignIns } from './tokens.ts';

/** Leaves of a customer only the row that their orders point to. The caller holds the lock on people. */
export async function forgetCustomer(shop: Shop, context: LocalContext, id: string) {
  const { blocked, telegram, erasedAt } = await getCustomer(context.db, id);
  await dropSignIns(context.db, id);
  if (erasedAt !== null) return;
  // First, so that an open Mini App hears it before the change of role ends its stream.
  announce(context, { topic: 'erased', person: id });
  if (blocked) await keepBlock(shop, context, telegram);
  await giveRole(context, id, 'customer');
  await context.db
    .update(customers)
    .set({ erasedAt: context.now, reachable: false, cartMessage: null })
    .where(eq(customers.id, id));
  context.signal({ ...customerSession(id), name: 'erased' });
}
