import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { forgetCards } from '../chat/cards.ts';
import { forgetUpdates } from '../chat/updates.ts';
import { forgetCartMessages } from '../customers/queries.ts';
import { unlinkGroup } from '../group/group.ts';
import { restartSweeps } from '../payments/providers/facts.ts';
import { Accounts, replaceAccounts } from '../settings/installation.ts';
import { saveSettings } from '../settings/tools.ts';

/** Ids of updates and messages, the ledger, the group and the provider token mean nothing to another bot. */
async function leaveBot(context: LocalContext) {
  const { db } = context;
  await forgetUpdates(db);
  await forgetCards(db);
  await forgetCartMessages(db);
  await restartSweeps(db, 'stars');
  await unlinkGroup.run({}, context);
  await saveSettings(context, { providerToken: null });
}

export const moveAccounts = localTool({
  name: 'accounts.move',
  input: Accounts.partial(),
  output: z.object({ moved: z.boolean() }),
  async run(accounts, context) {
    const before = await replaceAccounts(context.db, accounts);
    const leaves = (which: keyof Accounts) => ![undefined, before[which]].includes(accounts[which]);
    if (leaves('bot') && before.bot) await leaveBot(context);
    // The shop may have used this account before, so its events are read from the start.
    if (leaves('stripe')) await restartSweeps(context.db, 'stripe');
    return { moved: leaves('bot') || leaves('stripe') };
  },
});
