import type Stripe from 'stripe';
import { fromStripe } from './amounts.ts';
import { classify } from './calls.ts';
import type { Account } from './client.ts';

/** A fee is in the currency that the account is settled in, which need not be the payment's. */
export const readFee = ({ fee, currency }: Stripe.BalanceTransaction) => fromStripe(fee, currency);

export const createFees = ({ client }: Account) => ({
  /** Nothing until Stripe has made the charge's balance transaction. */
  async feeOf(intent: string) {
    const { latest_charge: charge } = await (await client()).paymentIntents
      .retrieve(intent, { expand: ['latest_charge.balance_transaction'] })
      .catch(classify);
    const transaction = typeof charge === 'object' ? charge?.balance_transaction : null;
    return transaction && typeof transaction === 'object' ? readFee(transaction) : undefined;
  },
});
