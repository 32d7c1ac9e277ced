import { fitsPlaceholders, placeholdersOf } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { nothing, text } from '../fields.ts';
import { announce } from '../news.ts';
import { found, refusal } from '../refusal.ts';
import { Language } from '../settings/settings.ts';
import { wordings } from './tables.ts';
import { isInMenus, longestFor, modelOf, rewordable } from './wording.ts';

const gatherMs = 60_000;

/** The changes of one minute share a session, so that rewording ten commands does not go round every chat ten times. */
function rewordMenusSoon({ start, now }: LocalContext, language: string) {
  const minute = Math.floor(now / gatherMs);
  // The extra second is for a change that commits as its minute ends.
  start({ flow: 'menus', key: `${language}.${minute}`, input: { language, at: (minute + 1) * gatherMs + 1000 } });
}

/** A null text goes back to the shipped one. */
export const reword = localTool({
  name: 'wording.change',
  input: z.object({ language: Language, key: text(200), text: text(1000).nullable() }),
  output: nothing,
  async run({ language, key, text }, context) {
    const { db } = context;
    const model = found(modelOf(rewordable(language), key));
    if (text === null) await db.delete(wordings).where(and(eq(wordings.language, language), eq(wordings.key, key)));
    else {
      if (text.length > longestFor(key)) throw refusal('too_large');
      if (!fitsPlaceholders(language, key, text, model)) {
        const placeholders = placeholdersOf(model).join(' ');
        throw placeholders ? refusal('placeholders_differ', { placeholders }) : refusal('placeholders_unknown');
      }
      await db
        .insert(wordings)
        .values({ language, key, text })
        .onConflictDoUpdate({ target: [wordings.language, wordings.key], set: { text } });
    }
    if (isInMenus(key)) rewordMenusSoon(context, language);
    announce(context, { topic: 'shop' });
    return null;
  },
});
