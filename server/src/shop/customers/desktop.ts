import { and, eq, gt } from 'drizzle-orm';
import { can, type Person } from '../access.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findCustomer } from './queries.ts';
import { desktopLinks } from './tables.ts';
import { hashToken, newToken, signIn } from './tokens.ts';

const linkMinutes = 10;

/**
 * A link that signs one browser in to the back office, in place of the person's earlier link. Its token is in the
 * fragment, which browsers never send. No route makes one, so a browser cannot prolong its own sign-in.
 */
export async function desktopLink({ db, now, publicUrl, localUrl }: Shop, person: Person) {
  if (!can(person, 'orders')) throw refusal('denied');
  const { token, hash } = newToken();
  const link = { hash, expiresAt: now() + linkMinutes * 60_000 };
  await db
    .insert(desktopLinks)
    .values({ ...link, customer: person.id })
    .onConflictDoUpdate({ target: desktopLinks.customer, set: link });
  return { url: `${publicUrl ?? localUrl}/app/#office=${token}`, minutes: linkMinutes };
}

/** Uses a link up, and returns a bearer token. */
export async function redeemDesktopLink(shop: Shop, token: string) {
  const [used] = await shop.db
    .delete(desktopLinks)
    .where(and(eq(desktopLinks.hash, hashToken(token)), gt(desktopLinks.expiresAt, shop.now())))
    .returning();
  const person = used && (await findCustomer(shop.db, used.customer));
  if (!person || !can(person, 'orders')) throw refusal('link_expired');
  return signIn(shop, person.id, { desktop: true });
}
