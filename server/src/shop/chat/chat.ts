import type { TelegramCharge } from '../../gateways/telegram.ts';
import { createRate, limits } from '../../http/limits.ts';
import { can, type Person } from '../access.ts';
import { desktopLink } from '../customers/desktop.ts';
import { customerIdOf, meet, type TelegramUser } from '../customers/meet.ts';
import { findCustomer, noteChat, staffWith } from '../customers/queries.ts';
import { groupLane } from '../group/group.ts';
import type { Notice, Queued } from '../notices/notice.ts';
import { workOutbox } from '../notices/outbox.ts';
import { approveCharge, reportCharge, reportStarsRefund } from '../payments/providers/telegram-facts.ts';
import { revealOne } from '../personal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { chatCards } from './cards.ts';
import { groupChat, sendToGroup } from './group.ts';
import { storeUpdate, workUpdates } from './updates.ts';

/** Someone whom the bot is talking to. */
export interface Contact extends Person {
  /** Their Telegram id, which is also their private chat's, or else the staff group's. */
  chatId: number;
  cartMessage: number | null;
}

/** What the bot does for the server. Throwing `Unavailable` asks for another try later. */
export interface Bot {
  /** Takes an update as it arrives. Telegram hears that it did only when this resolves. */
  receive(update: unknown): Promise<void>;
  /** Acts on an update that `Chat.store` kept. A crash may repeat one. */
  apply(update: unknown): Promise<void>;
  send(to: Contact, notice: Notice): Promise<void>;
}

export type Chat = ReturnType<typeof createChat>['chat'];

/** The bot's way in for what has no route: who is writing, and what Telegram says about payments. */
export function createChat(shop: Shop, botId: string, fetchAs: (person: Person, cause: string) => typeof fetch) {
  const { db, texts } = shop;
  let wakeUpdates: (() => void) | undefined;

  const chat = {
    /** The API, as this person. */
    fetchAs,
    texts,
    group: groupChat(shop),
    cards: chatCards(shop),
    /** Counts an update against its sender's rate, and says whether it is within it. */
    admits: createRate(limits.rates.chatUpdates, shop.now),
    // A bot that the shop has left still has its webhook, and must not be heard.
    webhookSecret: shop.keyFor(`Telegram webhook ${botId}`).toString('base64url'),

    async store(update: { update_id: number }, sender: string, group?: number) {
      await storeUpdate(shop, update, sender, group);
      if (wakeUpdates) wakeUpdates();
      else await shop.runtime.publish({ queued: 'updates' });
    },

    /** Whoever has just written to the bot, and so can be written to. */
    async meet(user: TelegramUser, cause: string): Promise<Contact> {
      const { id, role, language, cartMessage, reachable } = await meet(shop, user, cause);
      await texts.ready();
      if (!reachable) await noteChat(db, id, { reachable: true });
      return { id, role, language, cartMessage, chatId: user.id };
    },

    desktopLink: (contact: Person) => desktopLink(shop, contact),

    note: (contact: Person, progress: Parameters<typeof noteChat>[2]) => noteChat(db, contact.id, progress),

    /** Decides a pre-checkout query: nothing to go ahead, or the words to refuse it with. */
    async preCheckout(payer: number, charge: Omit<TelegramCharge, 'reference'>) {
      const id = await customerIdOf(shop, payer);
      if (id && !(await shop.restore.inReview()) && (await approveCharge(shop, id, charge))) return undefined;
      const { language } = (id && (await findCustomer(db, id))) || (await readSettings(db));
      await texts.ready();
      return texts.explain(texts.offered(language), { code: 'invoice_closed' }).title;
    },
    charged: (charge: TelegramCharge, cause: string) => reportCharge(shop, charge, cause),
    refunded: (charge: TelegramCharge, cause: string) => reportStarsRefund(shop, charge, cause),
  };

  async function send(bot: Bot, person: string, notice: Queued) {
    await texts.ready();
    if (person === groupLane) return sendToGroup(shop, bot, notice);
    const customer = await findCustomer(db, person);
    const chatId = customer?.reachable ? await revealOne(shop, customer.telegram) : null;
    if (!customer || chatId === null || (notice.right && !can(customer, notice.right))) return;
    const { id, role, cartMessage } = customer;
    const language = texts.offered(customer.language);
    await bot.send({ id, role, language, cartMessage, chatId: Number(chatId) }, notice);
  }

  /** The outbox waits for the review of a restore, so the call to that review goes round it. */
  async function askForReview(bot: Bot) {
    if (!(await shop.restore.inReview())) return;
    await Promise.all((await staffWith(db, 'own')).map((owner) => send(bot, owner, { key: 'backups' })));
  }

  /** Works the queues of updates and notices until the returned function is called. */
  function serve(bot: Bot) {
    const updates = workUpdates(shop, bot.apply);
    const stopOutbox = workOutbox(shop, (person, notice) => send(bot, person, notice));
    const asked = askForReview(bot).catch((err) => shop.log.warn({ err }, 'An owner was not told of the restore'));
    wakeUpdates = updates.wake;
    return () => {
      wakeUpdates = undefined;
      return Promise.all([updates.stop(), stopOutbox(), asked]);
    };
  }

  return { chat, serve };
}
