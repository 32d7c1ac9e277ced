import type Stripe from 'stripe';
import { type Account, newId } from './account.ts';
import type { Event } from './state.ts';

const apiVersion: Stripe.LatestApiVersion = '2026-12-16.endive';

/** An event holds its object as it was at that moment. */
export function newEvent(account: Account, type: Event['type'], object: Event['data']['object']): Event {
  return {
    id: newId('evt'),
    object: 'event',
    api_version: apiVersion,
    created: account.seconds(),
    data: { object: structuredClone(object) },
    livemode: account.livemode,
    pending_webhooks: 0,
    type,
  };
}

/** Records a change to the account and announces it. */
export function emit(account: Account, type: Event['type'], object: Event['data']['object']) {
  const event = newEvent(account, type, object);
  account.state.events[event.id] = event;
  account.publish(event);
  account.changed();
  return event;
}
