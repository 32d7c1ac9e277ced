import { hash, randomBytes } from 'node:crypto';
import { dayMs } from '@tillroll/shared';
import { and, eq, gt, isNull, lte, not, or } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, givenAll, prepared } from '../../database/prepared.ts';
import type { Shop } from '../shop.ts';
import { isStaff } from './queries.ts';
import { customers, desktopLinks, invitations, signIns } from './tables.ts';

const signInMs = dayMs;

export const hashToken = (token: string) => hash('sha256', token);

export function newToken() {
  const token = randomBytes(24).toString('base64url');
  return { token, hash: hashToken(token) };
}

const addSignIn = prepared((db) => db.insert(signIns).values(givenAll('hash', 'customer', 'desktop', 'expiresAt')));

export async function signIn({ db, now }: Shop, customer: string, { desktop = false } = {}) {
  const { token, hash } = newToken();
  await addSignIn(db, { hash, customer, desktop, expiresAt: now() + signInMs });
  return token;
}

export async function signOut({ db }: Shop, token: string) {
  await db.delete(signIns).where(eq(signIns.hash, hashToken(token)));
}

const holders = prepared((db) => {
  const stillValid = and(gt(signIns.expiresAt, given('now')), or(not(signIns.desktop), isStaff));
  return db
    .select({ id: customers.id, role: customers.role, language: customers.language })
    .from(signIns)
    .innerJoin(customers, eq(customers.id, signIns.customer))
    .where(and(eq(signIns.hash, given('hash')), stillValid, isNull(customers.erasedAt)));
});

/** The role is read on every request, so a change to it takes effect at once. */
export const whoHolds = async ({ db, now }: Shop, token: string) =>
  (await holders(db, { hash: hashToken(token), now: now() }))[0];

export async function dropSignIns(db: Db, customer: string) {
  await db.delete(signIns).where(eq(signIns.customer, customer));
}

/** Whoever is taken back on the staff later must not find their old browsers signed in. */
export async function dropDesktopSignIns(db: Db, customer: string) {
  await db.delete(signIns).where(and(eq(signIns.customer, customer), eq(signIns.desktop, true)));
  await db.delete(desktopLinks).where(eq(desktopLinks.customer, customer));
}

export async function forgetExpiredTokens({ db, now }: Shop) {
  await db.delete(signIns).where(lte(signIns.expiresAt, now()));
  await db.delete(desktopLinks).where(lte(desktopLinks.expiresAt, now()));
  await db.delete(invitations).where(lte(invitations.expiresAt, now()));
}

/** Ends every sign-in, and every link that would give one or a role. */
export async function endSignIns(db: Db) {
  for (const table of [signIns, desktopLinks, invitations]) await db.delete(table);
}
