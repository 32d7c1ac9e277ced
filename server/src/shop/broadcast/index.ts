import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { dropOptOut, subscribe } from './audience.ts';
import { broadcastFlow } from './flow.ts';
import { cancel, feed, open } from './tools.ts';

export const broadcastFeature = (): Feature => ({
  flows: [broadcastFlow],
  tools: [open, feed, cancel, subscribe],
  rules: [
    allow('managers-broadcast', [open.name, 'broadcast:cancel'], has('broadcast')),
    allow('own-subscription', [subscribe.name], 'args.customer == actor.id'),
  ],
  forget: ({ db }, customer) => dropOptOut(db, customer),
});
