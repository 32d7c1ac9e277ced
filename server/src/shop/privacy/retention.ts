import { z } from 'zod';
import { blockDays } from '../customers/blocks.ts';
import { allFlows } from '../own-flows/queries.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';

export const Retention = z
  .object({
    ...{ invoiceYears: z.int(), blockDays: z.int(), backupDays: z.int() },
    /** Who else is sent something about a customer, beyond the reach of an erasure. */
    outsiders: z.array(z.enum(['Model', 'Webhook'])),
  })
  .meta({ id: 'Retention' });

/** What outlives an erasure, and for how long. */
export async function retentionOf({ db, model }: Shop) {
  const [settings, flows] = await Promise.all([readSettings(db), allFlows(db)]);
  const webhook = flows.some(({ approved }) => approved?.webhooks.length);
  const outsiders = [model && 'Model', webhook && 'Webhook'].filter(Boolean);
  return Retention.parse({ ...settings, blockDays, outsiders });
}
