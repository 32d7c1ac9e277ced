import { and, asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../../database/connect.ts';
import { localTool, personal, type Sender } from '../../../runtime/index.ts';
import { operator, type Person, Right, Role, rolesWith } from '../../access.ts';
import { findCustomer } from '../../customers/queries.ts';
import { customers } from '../../customers/tables.ts';
import { hashToken, newToken } from '../../customers/tokens.ts';
import { nothing, rowId, text } from '../../fields.ts';
import { conceal, reveal } from '../../personal.ts';
import { found, refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { mcpTokens } from '../tables.ts';

const mostEach = 20;
/** Lets a secret scanner, or a person, tell what a leaked token is. */
const prefix = 'tillroll_';

/** The roles that a person's tokens may have: those with no right that they lack. Only staff hold tokens. */
export const rolesWithin = (own: Role) =>
  Role.options.filter(
    (role) =>
      own !== 'customer' &&
      Right.options.every((right) => !rolesWith[right].includes(role) || rolesWith[right].includes(own)),
  );

export const NewToken = z.object({ name: personal(text(60)), role: Role });

export const makeToken = localTool({
  name: 'token.make',
  input: NewToken.extend({ person: z.string(), hash: z.string() }),
  output: z.int(),
  async run({ name, ...token }, context) {
    const { db, actor, now } = context;
    const holder = found(await findCustomer(db, token.person));
    if (![holder.id, operator.actor.id].includes(actor.id)) throw refusal('denied');
    if (!rolesWithin(holder.role).includes(token.role)) throw refusal('token_role');
    if ((await db.$count(mcpTokens, eq(mcpTokens.person, holder.id))) >= mostEach)
      throw refusal('too_many_tokens', { most: mostEach });
    const row = { ...token, name: await conceal(context, holder.id, name), createdAt: now };
    return found((await db.insert(mcpTokens).values(row).returning())[0]).id;
  },
});

/** Owners see and revoke everybody's tokens, and other staff their own. */
const inReachOf = ({ id, role }: Sender['actor']) => (role === 'owner' ? undefined : eq(mcpTokens.person, id));

export const revokeToken = localTool({
  name: 'token.revoke',
  input: z.object({ id: rowId }),
  output: nothing,
  async run({ id }, { db, actor }) {
    const match = and(eq(mcpTokens.id, id), inReachOf(actor));
    found((await db.delete(mcpTokens).where(match).returning())[0]);
    return null;
  },
});

/** The token is returned this once. Only its hash is kept. */
export async function issueToken({ runtime }: Shop, wanted: z.infer<typeof NewToken>, person: string, sender: Sender) {
  const { token, hash } = newToken();
  const id = await runtime.call(makeToken, { ...wanted, person, hash }, { ...sender, subject: person });
  return { id, token: prefix + token };
}

export const TokenView = z
  .object({
    id: z.int(),
    name: z.string(),
    role: Role,
    holder: z.string(),
    /** False while its role is above its holder's. */
    works: z.boolean(),
    createdAt: z.int(),
  })
  .meta({ id: 'McpToken' });

const withHolders = ({ db }: Shop) =>
  db
    .select({ token: mcpTokens, holder: customers })
    .from(mcpTokens)
    .innerJoin(customers, eq(customers.id, mcpTokens.person));

export async function listTokens(shop: Shop, { actor }: Sender): Promise<z.infer<typeof TokenView>[]> {
  const rows = await withHolders(shop).where(inReachOf(actor)).orderBy(asc(mcpTokens.id));
  const open = await reveal(
    shop,
    rows.flatMap(({ token, holder }) => [token.name, holder.name]),
  );
  return rows.map(({ token: { id, name, role, createdAt }, holder }) => ({
    ...{ id, role, createdAt, name: open(name) ?? '', holder: open(holder.name) ?? '' },
    works: rolesWithin(holder.role).includes(role),
  }));
}

/** A token's holder in the token's role. Their own role is read each time, so a demotion takes effect at once. */
export async function whoUses(shop: Shop, bearer: string): Promise<Person | undefined> {
  const [row] = await withHolders(shop).where(eq(mcpTokens.hash, hashToken(bearer.replace(prefix, ''))));
  if (!row || !rolesWithin(row.holder.role).includes(row.token.role)) return undefined;
  return { id: row.holder.id, role: row.token.role, language: row.holder.language };
}

export const mcpUrl = ({ publicUrl, localUrl }: Shop) => `${publicUrl ?? localUrl}/mcp`;

export async function dropAllTokens(db: Db) {
  await db.delete(mcpTokens);
}
