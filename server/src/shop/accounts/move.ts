import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { dropAllCards } from '../chat/cards.ts';
import { dropAllUpdates } from '../chat/updates.ts';
import { forgetCartMessages } from '../customers/queries.ts';
import { dropGroup, unlinkGroup } from '../group/group.ts';
import { restartSweeps } from '../payments/providers/facts.ts';
import { Accounts, findInstallation, replaceAccounts } from '../settings/installation.ts';
import { changeSettings, saveSettings } from '../settings/tools.ts';

const noToken = { providerToken: null };

const leavesBot = (known: Accounts | undefined, { bot }: Partial<Accounts>) =>
  Boolean(known?.bot) && bot !== undefined && bot !== known?.bot;

/** Ids of updates and messages, the ledger, the group and the provider token mean nothing to another bot. */
async function leaveBot(context: LocalContext) {
  const { db } = context;
  await dropAllUpdates(db);
  await dropAllCards(db);
  await forgetCartMessages(db);
  await restartSweeps(db, 'stars');
  await dropGroup(context);
  await saveSettings(context, noToken);
}

export const moveAccounts = localTool({
  name: 'accounts.move',
  input: Accounts.partial(),
  output: z.object({ moved: z.boolean() }),
  async context(accounts, db) {
    const includes = [
      { tool: unlinkGroup.name, args: {} },
      { tool: changeSettings.name, args: noToken },
    ];
    return leavesBot(await findInstallation(db), accounts) ? { includes } : {};
  },
  async run(accounts, context) {
    const before = await replaceAccounts(context.db, accounts);
    const changes = (which: keyof Accounts) => ![undefined, before[which]].includes(accounts[which]);
    if (leavesBot(before, accounts)) await leaveBot(context);
    // The shop may have used this account before, so its events are read from the start.
    if (changes('stripe')) await restartSweeps(context.db, 'stripe');
    return { moved: changes('bot') || changes('stripe') };
  },
});
