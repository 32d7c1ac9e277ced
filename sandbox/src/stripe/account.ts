import { randomBytes } from 'node:crypto';
import { StripeError } from './errors.ts';
import type { Faults } from './faults.ts';
import type { Event, StripeState } from './state.ts';

/** What every operation on the Stripe account works with. */
export interface Account {
  state: StripeState;
  faults: Faults;
  livemode: boolean;
  origin: string;
  /** The clock, in Stripe's unit. */
  seconds: () => number;
  changed: () => void;
  publish: (event: Event) => void;
}

const hour = 3600;
export const day = 24 * hour;

export function newId(prefix: string) {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

const nouns = {
  checkouts: 'checkout.session',
  intents: 'payment_intent',
  charges: 'charge',
  refunds: 'refund',
  disputes: 'dispute',
  events: 'event',
};

/** The stored object itself, or Stripe's `resource_missing`: 400 if a parameter named it, else 404. */
export function find<Table extends keyof typeof nouns>({ state }: Account, table: Table, id: string, param?: string) {
  if (!Object.hasOwn(state[table], id)) {
    throw new StripeError(param ? 400 : 404, `No such ${nouns[table]}: '${id}'`, { code: 'resource_missing', param });
  }
  // TypeScript does not carry the table's row type through a generic key.
  return state[table][id] as StripeState[Table][string];
}
