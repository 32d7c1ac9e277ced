import { hash, randomBytes } from 'node:crypto';
import { hourMs } from '@tillroll/shared';
import { z } from 'zod';
import { personal, remoteTool, Unavailable } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { revealOne } from '../personal.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findFlow } from './queries.ts';

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

export const secretOf = async (shop: Shop, flow: string) =>
  revealOne(shop, (await findFlow(shop.db, flow))?.secret ?? null);

export const webhookTool = (shop: Shop) =>
  remoteTool({
    name: 'webhook.send',
    input: z.object({
      ...{ flow: z.string(), state: z.string(), url: z.string(), at: z.int() },
      data: z.record(z.string(), z.unknown()),
      /** Opened anew for each attempt, so what has been erased since the last is `null`. */
      personal: z.record(z.string(), personal(z.unknown())),
    }),
    output: nothing,
    timeoutMs: 15_000,
    retry: { attempts: 16, firstMs: 5000, longestMs: 4 * hourMs },
    async run({ flow, state, url, at, data, personal: opened }, { idempotencyKey, signal }) {
      if (await shop.restore.inReview()) throw new Unavailable('A restore is being reviewed');
      const secret = await secretOf(shop, flow);
      if (secret === null) throw refusal('flow_stopped');
      const id = `msg_${hash('sha256', `${shop.installation.id} ${idempotencyKey}`).slice(0, 32)}`;
      const payload = { type: `${flow}.${state}`, timestamp: new Date(at), data: { ...data, ...opened } };
      await shop.sendWebhook({ url, id, secret, payload, signal });
      return null;
    },
  });
