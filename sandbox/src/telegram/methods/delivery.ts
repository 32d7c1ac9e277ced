import { z } from 'zod';
import { isLoopback } from '../../loopback.ts';
import { badRequest, conflict } from '../errors.ts';
import { flag, integer, isSecure, json, type Methods, parse } from '../params.ts';
import { confirm, pendingUpdates } from '../updates.ts';
import type { Deliveries } from '../webhook.ts';
import type { World } from '../world.ts';

const allowedUpdates = json(z.array(z.string())).optional();
const secretToken = z
  .string()
  .max(256, 'secret token is too long')
  .regex(/^[\w-]*$/, 'secret token contains unallowed characters');

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** How updates reach the bot: by long polling or by webhook, never both. */
export function deliveryMethods(world: World, deliveries: Deliveries) {
  const { state } = world;
  let poller = new AbortController();

  function removeWebhook(dropUpdates?: boolean): true {
    state.webhook = undefined;
    if (dropUpdates) state.updates = [];
    world.changed();
    return true;
  }

  return {
    async getUpdates(call) {
      const { offset, limit, timeout, allowed_updates } = parse(call, {
        offset: integer.default(0),
        limit: integer.default(100),
        timeout: integer.default(0),
        allowed_updates: allowedUpdates,
      });
      if (state.webhook) {
        throw conflict(
          "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
        );
      }
      poller.abort('terminated by other getUpdates request; make sure that only one bot instance is running');
      poller = new AbortController();
      const ousted = poller.signal;
      state.allowedUpdates = allowed_updates ?? state.allowedUpdates;
      const first = offset < 0 ? (state.updates.at(offset)?.update.update_id ?? 0) : offset;
      confirm(world, ({ update }) => update.update_id < first);

      const wait = clamp(timeout, 0, 50) * 1000;
      await world.until('update', () => pendingUpdates(world)[0], wait, AbortSignal.any([ousted, call.signal]));
      if (ousted.aborted) throw conflict(ousted.reason);
      return state.updates.slice(0, clamp(limit, 1, 100)).map(({ update }) => update);
    },

    setWebhook(call) {
      const { url, secret_token, max_connections, allowed_updates, drop_pending_updates } = parse(call, {
        url: z.string().default(''),
        secret_token: secretToken.optional(),
        max_connections: integer.default(40),
        allowed_updates: allowedUpdates,
        drop_pending_updates: flag,
      });
      if (!url) return removeWebhook(drop_pending_updates);
      if (!isSecure(url)) throw badRequest('bad webhook: An HTTPS URL must be provided for webhook');
      if (!isLoopback(url) && !['', '80', '88', '8443'].includes(new URL(url).port)) {
        throw badRequest('bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443');
      }
      removeWebhook(drop_pending_updates);
      state.webhook = { url, secret: secret_token, connections: clamp(max_connections, 1, 100) };
      state.allowedUpdates = allowed_updates ?? state.allowedUpdates;
      poller.abort('terminated by setWebhook request');
      deliveries.retryNow();
      return true;
    },

    deleteWebhook: (call) => removeWebhook(parse(call, { drop_pending_updates: flag }).drop_pending_updates),

    getWebhookInfo: () => ({
      url: state.webhook?.url ?? '',
      has_custom_certificate: false,
      pending_update_count: pendingUpdates(world).length,
      max_connections: state.webhook?.connections,
      last_error_date: state.webhook?.lastError?.date,
      last_error_message: state.webhook?.lastError?.message,
      // Kinds newer than grammY's types are kept as the bot named them.
      allowed_updates: state.allowedUpdates.length > 0 ? (state.allowedUpdates as 'message'[]) : undefined,
    }),
  } satisfies Methods;
}
