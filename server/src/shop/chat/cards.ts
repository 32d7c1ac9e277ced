import { dayMs } from '@tillroll/shared';
import { and, eq, lt } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import type { Shop } from '../shop.ts';
import type { Contact } from './chat.ts';
import { cards } from './tables.ts';

/** An order that moves after longer than this gets a new card. */
const keptMs = 30 * dayMs;

/** A private chat's id is its person's Telegram id, which only the vault may hold. */
const chatOf = ({ id, chatId, inGroup }: Contact) => (inGroup ? `group ${chatId}` : id);

export const chatCards = ({ db, now }: Shop) => ({
  async find(contact: Contact, name: string) {
    const mine = and(eq(cards.chat, chatOf(contact)), eq(cards.name, name));
    return (await db.select({ message: cards.message }).from(cards).where(mine))[0]?.message;
  },

  /** Notes the message that a card now is, and returns the one that it was. */
  async move(contact: Contact, name: string, message: number) {
    const chat = chatOf(contact);
    const [before] = await sqlOf(db)<{ message: number }[]>`
      with moved as (
        insert into chat_cards (chat, name, message, moved_at) values (${chat}, ${name}, ${message}, ${now()})
        on conflict (chat, name) do update set message = excluded.message, moved_at = excluded.moved_at
      )
      select message from chat_cards where chat = ${chat} and name = ${name}`;
    return before?.message;
  },
});

export async function dropCards(db: Db, customer: string) {
  await db.delete(cards).where(eq(cards.chat, customer));
}

export async function forgetOldCards({ db, now }: Shop) {
  await db.delete(cards).where(lt(cards.movedAt, now() - keptMs));
}

export const dropAllCards = (db: Db) => db.delete(cards);
