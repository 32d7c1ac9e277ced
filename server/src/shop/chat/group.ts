import { can, type Person } from '../access.ts';
import { customerIdOf } from '../customers/meet.ts';
import { findCustomer, staffWith } from '../customers/queries.ts';
import { findGroup, groupLane, groupNotices, noteGroup } from '../group/group.ts';
import type { Notice } from '../notices/notice.ts';
import { tell } from '../notices/outbox.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { Bot, Contact } from './chat.ts';

/** Everyone in a group reads what is said there, so it is in the shop's language and holds no personal data. */
async function inGroup({ db }: Shop, chatId: number, { id, role }: Pick<Person, 'id' | 'role'>): Promise<Contact> {
  const { language } = await readSettings(db);
  return { id, role, language, chatId, cartMessage: null, inGroup: true };
}

/** The bot's way in for what happens in groups. */
export const groupChat = (shop: Shop) => ({
  /** Whoever acts in a group. Nobody becomes a customer by it, and only those who work on orders may tap. */
  async meet(chatId: number, telegramId: number) {
    const id = await customerIdOf(shop, telegramId);
    const known = id ? await findCustomer(shop.db, id) : undefined;
    const contact = await inGroup(shop, chatId, known ?? { id: groupLane, role: 'customer' });
    return { contact, mayTap: can(contact, 'fulfil'), linked: (await findGroup(shop.db))?.chatId === chatId };
  },
  note: (chatId: number, change: Parameters<typeof noteGroup>[2]) => noteGroup(shop.db, chatId, change),
});

/** Sends a notice to the staff group. If the group turns out to be gone, each person gets it instead. */
export async function sendToGroup(shop: Shop, bot: Bot, notice: Notice): Promise<void> {
  const { db } = shop;
  const group = await findGroup(db);
  if (!group?.reachable) {
    const right = groupNotices[notice.key] ?? 'own';
    const staff = await staffWith(db, right);
    // The outbox looks again by itself as soon as this notice is done.
    return tell({ db, now: shop.now(), publish() {} }, staff, { ...notice, right });
  }
  await bot.send(await inGroup(shop, group.chatId, { id: groupLane, role: 'manager' }), notice);
  const after = await findGroup(db);
  if (!after?.reachable || after.chatId !== group.chatId) await sendToGroup(shop, bot, notice);
}
