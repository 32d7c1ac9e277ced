import { type Account, newId } from './account.ts';
import { emit, newEvent } from './events.ts';
import { pay } from './payments.ts';
import { createSession } from './sessions.ts';

/** Well-signed events that are none of the shop's business. */
export const foreignEvents = {
  /** Another app on the account was paid. Its Session can be retrieved, and shows in lists. */
  otherApp(account: Account) {
    const price_data = { currency: 'usd', unit_amount: 4200, product_data: { name: 'Sold by another app' } };
    const { id } = createSession(
      account,
      {
        mode: 'payment',
        line_items: [{ price_data, quantity: 1 }],
        managed_payments: { enabled: false },
        client_reference_id: '1',
        metadata: { order: '1' },
        success_url: account.origin,
      },
      { foreign: true },
    );
    return pay(account, id);
  },

  unknownType: (account: Account) => emit(account, 'customer.created', { id: newId('cus'), object: 'customer' }),

  /** From test mode to a live key, or the reverse, so the API knows neither the event nor its Session. */
  otherMode(account: Account) {
    const session = { id: newId(account.livemode ? 'cs_test' : 'cs_live'), object: 'checkout.session' };
    const event = { ...newEvent(account, 'checkout.session.completed', session), livemode: !account.livemode };
    account.publish(event);
    return event;
  },
};
