import type { z } from 'zod';
import type { Db } from '../../../database/connect.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Offer, Refunding, RefundOutcome, Sale } from '../method.ts';

interface Try {
  idempotencyKey: string;
  uncertain: boolean;
}

/** One way to pay. What a provider leaves out, staff do by hand. */
export interface Provider {
  /** Whether the shop takes this method for this currency. */
  takes(currency: string, settings: Settings): boolean;
  minimum?(currency: string): number;
  /** What every payment and refund must be a multiple of. */
  step?(currency: string): number;
  online?: {
    /** Asked within a transaction, so it reads through `db` and never through the shop's pool. */
    usesTestKeys(db: Db, settings: Settings): Promise<boolean>;
    /** Makes something that the customer can pay. */
    offer(sale: Sale, attempt: Try): Promise<z.infer<typeof Offer>>;
    /** Makes it unpayable. False while money may still be on its way. */
    withdraw(payment: string, reference: string | null): Promise<boolean>;
  };
  refund?(refunding: z.infer<typeof Refunding>, attempt: Try): Promise<z.infer<typeof RefundOutcome>>;
  wholeRefundsOnly?: true;
}
