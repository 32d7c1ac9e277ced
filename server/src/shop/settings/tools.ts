import { sql } from 'drizzle-orm';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { conceal, shopSubject } from '../personal.ts';
import { refusal } from '../refusal.ts';
import { replaceAccounts } from './installation.ts';
import { Secrets, secretNames } from './secrets.ts';
import { currencyOf, Editable, lockSettings, type Settings } from './settings.ts';
import { settings } from './tables.ts';

export async function saveSettings(context: LocalContext, chosen: Partial<Settings>) {
  await context.db
    .insert(settings)
    .values({ chosen })
    .onConflictDoUpdate({ target: settings.only, set: { chosen: sql`${settings.chosen} || excluded.chosen` } });
  announce(context, { topic: 'shop' });
}

/** The default language is always an offered one. When it is withdrawn, the first that is left takes its place. */
function defaultLanguage(change: Partial<Settings>, before: Settings) {
  const offered = change.languages ?? before.languages;
  if (change.language && !offered.includes(change.language)) throw refusal('language_not_offered');
  return change.language ?? (offered.includes(before.language) ? undefined : offered[0]);
}

export const changeSettings = localTool({
  name: 'settings.change',
  input: Editable.extend(Secrets.shape).partial().strict(),
  output: nothing,
  async run(given, context) {
    // Rules that span settings hold only if changes take turns.
    const before = await lockSettings(context.db);
    if (given.zones?.length) currencyOf(before);
    const change = { ...given, language: defaultLanguage(given, before) };
    for (const name of secretNames) change[name] = await conceal(context, shopSubject, given[name]);
    // An owner who saves a key has chosen its account, whichever that turns out to be.
    if (given.stripeKey) await replaceAccounts(context.db, { stripe: null });
    await saveSettings(context, change);
    return null;
  },
});
