import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { blockDays } from '../customers/blocks.ts';
import { readSettings } from '../settings/settings.ts';

export const Retention = z
  .object({ invoiceYears: z.int(), blockDays: z.int(), backupDays: z.int() })
  .meta({ id: 'Retention' });

/** How long the things last that outlive an erasure. */
export const retentionOf = async (db: Db) => Retention.parse({ ...(await readSettings(db)), blockDays });
