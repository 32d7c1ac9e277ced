import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { namesOf } from '../customers/names.ts';
import { lockPeopleAsOwner } from '../customers/roles.ts';
import { announce } from '../news.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPolicy, wordsOf } from './check.ts';
import { PolicyDocument } from './document.ts';
import { supplementName, supplementOf } from './rules.ts';
import { policyVersions } from './tables.ts';

const newest = (db: Db, limit: number) =>
  db.select().from(policyVersions).orderBy(desc(policyVersions.version)).limit(limit);

/** One version, or the one in force. Version 0 is what a shop starts with. */
export async function readPolicy(db: Db, wanted?: number) {
  const [row] = await (wanted === undefined
    ? newest(db, 1)
    : db.select().from(policyVersions).where(eq(policyVersions.version, wanted)));
  const { version, policy } = wanted ? found(row) : (row ?? { version: 0, policy: PolicyDocument.parse({}) });
  return { version, policy };
}

/** The newest 100 versions. `author` is null for the command line and for somebody erased. */
export async function policyHistory(shop: Shop) {
  const rows = await newest(shop.db, 100);
  const nameOf = await namesOf(
    shop,
    rows.map(({ author }) => author),
  );
  return rows.map(({ version, author, createdAt }) => ({ version, author: nameOf(author), createdAt }));
}

export const tryPolicy = ({ runtime }: Shop, policy: PolicyDocument) =>
  runtime.trial(supplementName, supplementOf(policy));

export const savePolicyTool = (shop: Shop) =>
  localTool({
    name: 'policy.save',
    /** With `after`, it is saved only while that version is in force, so that two editors do not undo each other. */
    input: z.object({ policy: PolicyDocument, after: z.int().min(0).optional() }),
    output: z.object({ version: z.int() }),
    async run({ policy, after }, context) {
      const { db, actor, now } = context;
      await lockPeopleAsOwner(context);
      const [fault] = checkPolicy(shop.runtime, policy).faults;
      if (fault) throw refusal('invalid_request', { problem: wordsOf(fault) });
      const { version: last } = await readPolicy(db);
      if (after !== undefined && after !== last) throw refusal('policy_changed');
      const version = last + 1;
      await db.insert(policyVersions).values({ version, policy, author: actor.id, createdAt: now });
      context.install(supplementName, supplementOf(policy));
      // Any button may have come or gone.
      announce(context, { topic: 'shop' });
      return { version };
    },
  });
