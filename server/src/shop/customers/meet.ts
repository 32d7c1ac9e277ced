import { senderOf } from '../access.ts';
import { revealOne } from '../personal.ts';
import { languageFor, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { customerSession } from './flow.ts';
import { findCustomer, getCustomer } from './queries.ts';
import { setLanguage } from './tools.ts';

export interface TelegramUser {
  id: number;
  first_name: string;
  last_name?: string;
  language_code?: string;
}

export const customerIdOf = ({ db, vault }: Shop, telegramId: number) => vault.find(db, 'telegram', String(telegramId));

/** The customer behind a user whom Telegram has vouched for. Their client's language is only the first guess. */
export async function meet(shop: Shop, user: TelegramUser, cause: string) {
  const { db, vault, runtime } = shop;
  const [met, settings] = await Promise.all([customerIdOf(shop, user.id), readSettings(db)]);
  const id = met ?? (await vault.identify(db, 'telegram', String(user.id)));
  const name = [user.first_name, user.last_name].filter(Boolean).join(' ').toWellFormed();
  const known = met && (await findCustomer(db, id));
  if (known) {
    const renamed = (await revealOne(shop, known.name)) !== name;
    if (renamed)
      await runtime.command({ ...customerSession(id), name: 'rename', data: { name } }, senderOf(known, cause));
    if (settings.languages.includes(known.language)) return known;
    // The shop has withdrawn their language.
    const language = languageFor(known.language, settings);
    await runtime.call(setLanguage, { customer: id, language }, senderOf(known, cause));
    return { ...known, language };
  }
  const language = languageFor(user.language_code, settings);
  await runtime.start(
    { ...customerSession(id), input: { id, telegram: user.id, name, language } },
    senderOf({ id, role: 'customer' }, cause),
  );
  return getCustomer(db, id);
}
