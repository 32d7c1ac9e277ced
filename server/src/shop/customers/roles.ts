import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { operator, Role } from '../access.ts';
import { nothing, slug } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import { findCustomer, staffWith } from './queries.ts';
import { customers, invitations } from './tables.ts';
import { dropDesktopSignIns } from './tokens.ts';

/** Changes to people take turns, so that each sees who the owners are once the one before it has committed. */
export async function lockPeople({ db }: LocalContext) {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('tillroll people'))`);
}

/** The gate judged the role that the request came with, which another owner may have taken away since. */
export async function lockPeopleAsOwner(context: LocalContext) {
  await lockPeople(context);
  const { db, actor } = context;
  if (actor.id !== operator.actor.id && !(await staffWith(db, 'own')).includes(actor.id)) throw refusal('denied');
}

export async function isLastOwner({ db }: Pick<LocalContext, 'db'>, id: string) {
  const owners = await staffWith(db, 'own');
  return owners.length === 1 && owners[0] === id;
}

/** The caller holds the lock on people. */
export async function giveRole(context: LocalContext, id: string, role: Role) {
  const { db } = context;
  if (role !== 'owner') {
    if (await isLastOwner(context, id)) throw refusal('last_owner');
    await db.delete(invitations).where(eq(invitations.maker, id));
  }
  if (role === 'customer') await dropDesktopSignIns(db, id);
  await db.update(customers).set({ role, blocked: false }).where(eq(customers.id, id));
  // This also ends their open streams.
  announce(context, { topic: 'me', person: id });
  announce(context, { topic: 'people', right: 'customers' });
}

/** Changes a member of staff's role; `customer` removes them. Only an invitation makes a customer one of the staff. */
export const setRole = localTool({
  name: 'staff.setRole',
  input: z.object({ id: slug, role: Role }),
  output: nothing,
  async run({ id, role }, context) {
    await lockPeopleAsOwner(context);
    const member = found(await findCustomer(context.db, id));
    if (member.role === role) return null;
    if (member.role === 'customer') throw refusal('not_found');
    await giveRole(context, id, role);
    await tell(context, id, { key: 'role' });
    return null;
  },
});
