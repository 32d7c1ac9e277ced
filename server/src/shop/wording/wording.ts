import { texts } from '@tillroll/locales';
import { fitsPlaceholders, pluralForm, type Wording, wordingOf } from '@tillroll/shared';
import { eq } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { wordings } from './tables.ts';

/** The files that customers read, each with the parts of it that are only for staff or name the language. */
const leftOut: Record<string, string[]> = {
  app: ['staff', 'ledger', 'refund'],
  bot: ['office', 'pause', 'reports', 'setup', 'stock', 'newProduct', 'group', 'seal', 'backups', 'staff'],
  common: [
    'attention',
    'customerList',
    'flowTool',
    'flowEvent',
    'flowTrigger',
    'flowLimits',
    'flowPersonal',
    'flowNoPersonal',
    'languageName',
    'packingSlip',
  ],
  errors: [],
  pdf: ['empty', 'before', 'slip'],
};

function isForCustomers(key: string) {
  const [namespace = '', part = ''] = key.split(/[:.]/);
  return leftOut[namespace]?.includes(part) === false;
}

/** The texts of a language that an owner may reword, as they are shipped. */
export const rewordable = (language: string): Wording =>
  Object.fromEntries(Object.entries(wordingOf(texts[language] ?? {})).filter(([key]) => isForCustomers(key)));

/** Telegram's limit for the texts that it keeps for each chat: a command's description and the menu button. */
const menuLimitOf = (key: string) => (key.startsWith('bot:commands.') ? 256 : key === 'bot:app.menuButton' ? 64 : null);

export const isInMenus = (key: string) => menuLimitOf(key) !== null;

export const longestFor = (key: string) => menuLimitOf(key) ?? 1000;

/** The shipped text whose placeholders a key's rewording must have: of a plural, the form for most numbers. */
export const modelOf = (shipped: Wording, key: string) =>
  Object.hasOwn(shipped, key) ? shipped[key.replace(pluralForm, '_other')] : undefined;

/** Leaves out what no longer fits its key, as after an upgrade that changed the text's placeholders. */
function stillFitting(language: string, rows: (typeof wordings.$inferSelect)[]): Wording {
  const shipped = rows.length > 0 ? rewordable(language) : {};
  return Object.fromEntries(
    rows.flatMap(({ key, text }) => {
      const model = modelOf(shipped, key);
      return model !== undefined && fitsPlaceholders(language, key, text, model) ? [[key, text]] : [];
    }),
  );
}

export const readWording = async (db: Db, language: string) =>
  stillFitting(language, await db.select().from(wordings).where(eq(wordings.language, language)));

export async function readWordings(db: Db): Promise<Record<string, Wording>> {
  const byLanguage = Map.groupBy(await db.select().from(wordings), ({ language }) => language);
  return Object.fromEntries([...byLanguage].map(([language, rows]) => [language, stillFitting(language, rows)]));
}
