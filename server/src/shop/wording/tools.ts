import { fitsPlaceholders, placeholdersOf } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { nothing, text } from '../fields.ts';
import { announce } from '../news.ts';
import { found, refusal } from '../refusal.ts';
import { Language } from '../settings/settings.ts';
import { wordings } from './tables.ts';
import { longestFor, modelOf, rewordable } from './wording.ts';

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
    announce(context, { topic: 'shop' });
    return null;
  },
});
