import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { seal, shopSubject } from '../personal.ts';
import { Editable, type Settings } from './settings.ts';
import { settings } from './tables.ts';

export async function saveSettings(context: LocalContext, chosen: Partial<Settings>) {
  await context.db
    .insert(settings)
    .values({ chosen })
    .onConflictDoUpdate({ target: settings.only, set: { chosen: sql`${settings.chosen} || excluded.chosen` } });
  announce(context, { topic: 'shop' });
}

const providerToken = z.string().regex(/^\d+:[\w:-]{1,200}$/, 'must be a provider token from @BotFather');

export const changeSettings = localTool({
  name: 'settings.change',
  input: Editable.extend({ providerToken: personal(providerToken).nullable() })
    .partial()
    .strict(),
  output: nothing,
  async run({ providerToken, ...rest }, context) {
    await saveSettings(context, { ...rest, providerToken: await seal(context, shopSubject, providerToken) });
    return null;
  },
});
