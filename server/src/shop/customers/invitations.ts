import { dayMs } from '@tillroll/shared';
import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { localTool, type Sender } from '../../runtime/index.ts';
import { Role } from '../access.ts';
import { nothing, rowId } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findCustomer, tellStaff } from './queries.ts';
import { giveRole, lockPeople, lockPeopleAsOwner } from './roles.ts';
import { invitations } from './tables.ts';
import { newToken } from './tokens.ts';

const ownerLinkMs = 15 * 60_000;
const staffLinkMs = dayMs;

export const invite = localTool({
  name: 'staff.invite',
  input: z.object({ hash: z.string(), role: Role.exclude(['customer']) }),
  output: nothing,
  async run({ hash, role }, context) {
    await lockPeopleAsOwner(context);
    const expiresAt = context.now + (role === 'owner' ? ownerLinkMs : staffLinkMs);
    await context.db.insert(invitations).values({ hash, role, maker: context.actor.id, expiresAt });
    announce(context, { topic: 'people', right: 'own' });
    if (role === 'owner') await tellStaff(context, 'own', { key: 'owner_link' });
    return null;
  },
});

export const revokeInvitation = localTool({
  name: 'staff.revoke',
  input: z.object({ id: rowId }),
  output: nothing,
  async run({ id }, context) {
    await lockPeopleAsOwner(context);
    const revoked = await context.db.delete(invitations).where(eq(invitations.id, id)).returning();
    if (revoked.length === 0) throw refusal('invitation_gone');
    announce(context, { topic: 'people', right: 'own' });
    return null;
  },
});

export const listInvitations = ({ db, now }: Shop) =>
  db
    .select({ id: invitations.id, role: invitations.role, expiresAt: invitations.expiresAt })
    .from(invitations)
    .where(gt(invitations.expiresAt, now()))
    .orderBy(invitations.id);

export const acceptInvitation = localTool({
  name: 'staff.join',
  input: z.object({ customer: z.string(), hash: z.string() }),
  output: z.object({ role: Role }),
  async run({ customer, hash }, context) {
    const { db, now } = context;
    await lockPeople(context);
    const member = found(await findCustomer(db, customer));
    const [used] = await db
      .delete(invitations)
      .where(and(eq(invitations.hash, hash), gt(invitations.expiresAt, now)))
      .returning({ role: invitations.role });
    if (!used) throw refusal('link_expired');
    // The refusal puts the invitation back, so an owner who tries a link does not use it up.
    if (member.role === 'owner' && used.role !== 'owner') throw refusal('already_owner');
    await giveRole(context, customer, used.role);
    // Staff have a longer command menu.
    await tell(context, customer, { key: 'language' });
    return used;
  },
});

/** A link that gives its first user a role. Only the token's hash is stored or journalled. */
export async function invitationLink(
  { runtime, telegram }: Shop,
  role: z.infer<typeof invite.input>['role'],
  sender: Sender,
) {
  const bot = await telegram.botLink();
  const { token, hash } = newToken();
  await runtime.call(invite, { hash, role }, sender);
  return `${bot}?start=join-${token}`;
}
