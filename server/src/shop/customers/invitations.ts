import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { localTool, type Sender } from '../../runtime/index.ts';
import { Role } from '../access.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { tellStaff } from './queries.ts';
import { customers, invitations } from './tables.ts';
import { newToken } from './tokens.ts';

const ownerLinkMs = 15 * 60_000;

export const invite = localTool({
  name: 'staff.invite',
  input: z.object({ hash: z.string(), role: Role.exclude(['customer']) }),
  output: nothing,
  async run({ hash, role }, context) {
    await context.db.insert(invitations).values({ hash, role, expiresAt: context.now + ownerLinkMs });
    if (role === 'owner') await tellStaff(context, 'own', { key: 'owner_link' });
    return null;
  },
});

export const acceptInvitation = localTool({
  name: 'staff.join',
  input: z.object({ customer: z.string(), hash: z.string() }),
  output: z.object({ role: Role }),
  async run({ customer, hash }, context) {
    const { db, now } = context;
    const [used] = await db
      .delete(invitations)
      .where(and(eq(invitations.hash, hash), gt(invitations.expiresAt, now)))
      .returning({ role: invitations.role });
    if (!used) throw refusal('link_expired');
    await db.update(customers).set(used).where(eq(customers.id, customer));
    announce(context, { topic: 'me', person: customer });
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
