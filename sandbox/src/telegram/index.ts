import { createApi } from './api.ts';
import { createDownloads, fileById } from './files.ts';
import { createFlood } from './flood.ts';
import { createGroup } from './groups.ts';
import { deliveryMethods } from './methods/delivery.ts';
import { invoiceMethods } from './methods/invoices.ts';
import { menuMethods } from './methods/menus.ts';
import { messageMethods } from './methods/messages.ts';
import type { Methods } from './params.ts';
import { invoiceBySlug, isReturned, returnStars, starEntries } from './payments.ts';
import { createPerson, type Profile } from './person.ts';
import { createQueries } from './queries.ts';
import { pendingUpdates } from './updates.ts';
import { deliverToWebhook } from './webhook.ts';
import { createWorld, type TelegramOptions } from './world.ts';

export type Telegram = ReturnType<typeof createTelegram>;

/** A stand-in for the Bot API with one bot, private chats and groups, and the controls that play its users. */
export function createTelegram(options: TelegramOptions) {
  const world = createWorld(options);
  const { bot, state, events } = world;
  const flood = createFlood(world, options.floodControl ?? true);
  const queries = createQueries(world);
  const deliveries = deliverToWebhook(world);
  const downloads = createDownloads(world);
  const methods: Methods = {
    getMe: () => ({
      ...bot,
      has_main_web_app: state.menuButton.type === 'web_app',
      can_join_groups: true,
      can_read_all_group_messages: false,
      can_connect_to_business: false,
      can_manage_bots: false,
      supports_inline_queries: false,
      supports_join_request_queries: false,
      has_topics_enabled: false,
      allows_users_to_create_topics: false,
    }),
    ...deliveryMethods(world, deliveries),
    ...messageMethods(world, flood, queries),
    ...downloads.methods,
    ...menuMethods(world),
    ...invoiceMethods(world, flood, queries),
  };
  const { app, calls } = createApi(options.botToken, methods, downloads.at);

  return {
    app,
    bot,
    state,
    calls,
    faults: world.faults,
    user: (profile: Profile) => createPerson(world, queries, profile),
    group: (creator: Profile, title: string) => createGroup(world, queries, creator, title),
    file: (id: string) => fileById(world, id),
    invoice: (slug: string) => invoiceBySlug(world, slug),
    /** The money that really moved, oldest first. Chargebacks are among the refunds. */
    ledger: () => ({
      payments: state.ledger.filter(({ type }) => type === 'payment'),
      refunds: state.ledger.filter(({ type }) => type !== 'payment'),
    }),
    /** An app store takes back a Stars payment: the one named, or the newest. Returns false if none is left. */
    chargeback(chargeId?: string) {
      const payment = starEntries(world).findLast(
        (entry) => (!chargeId || entry.chargeId === chargeId) && !isReturned(world, entry),
      );
      if (payment) returnStars(world, payment, 'chargeback');
      return payment !== undefined;
    },
    /** How many updates the bot has yet to confirm. */
    pendingUpdates: () => pendingUpdates(world).length,
    retryWebhook: deliveries.retryNow,
    /** Calls `listener` after each change, until the returned function is called. */
    onChange(listener: () => void) {
      events.on('change', listener);
      return () => void events.off('change', listener);
    },
    close: () => world.closing.abort(),
  };
}
