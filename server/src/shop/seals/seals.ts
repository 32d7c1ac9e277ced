import { dayOf } from '@tillroll/shared';
import { z } from 'zod';
import {
  audit,
  awaitsSeal,
  listSeals,
  localTool,
  makeSeal,
  SealSummary,
  type Sender,
  sealKeys,
} from '../../runtime/index.ts';
import { operator } from '../access.ts';
import { tellStaff } from '../customers/queries.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';

const keysOf = ({ keyFor }: Shop) => sealKeys(keyFor('seals'));

export const publicKeyOf = (shop: Shop) => keysOf(shop).publicKey;

/** The digest goes to the owners' chats, where nobody with a hold on the database can change it. */
export const sealTool = (shop: Shop) =>
  localTool({
    name: 'journal.seal',
    input: z.object({}),
    output: SealSummary,
    async run(_, context) {
      const seal = await makeSeal(context.db, keysOf(shop).privateKey, context.now);
      const { number, digest, previous } = seal;
      await tellStaff(context, 'own', { key: 'seal', number, digest, previous });
      return seal;
    },
  });

/** Seals on each of the shop's days after its first. The day names the session, so only one process does. */
export async function sealDaily(shop: Shop) {
  const { db, runtime, now, installation } = shop;
  const { timezone } = await readSettings(db);
  const today = dayOf(now(), timezone);
  const [last] = await listSeals(db, 1);
  if (dayOf(last?.at ?? installation.createdAt, timezone) !== today)
    await runtime.call(sealTool(shop), {}, operator, `daily-${today}`);
}

/** Makes sure that a seal covers the session as it stands. */
export async function sealForExport(shop: Shop, session: string, sender: Sender) {
  if (await awaitsSeal(shop.db, session)) await shop.runtime.call(sealTool(shop), {}, sender);
}

export const auditSession = (shop: Shop, session: string) => audit(shop.db, { publicKey: publicKeyOf(shop) }, session);
