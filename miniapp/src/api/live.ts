import type { LiveEvent } from '@tillroll/server';
import { EventSource } from 'eventsource';
import { createStore } from '../store.ts';
import { refresh } from './cache.ts';
import { erased, isSignedOut, signedFetch } from './client.ts';

const everything = [[]];

/** The query keys that each topic puts out of date. A language, role or setting can change any answer. */
const outdated: Record<LiveEvent['topic'], (event: LiveEvent) => unknown[][]> = {
  ready: () => everything,
  me: () => everything,
  shop: () => everything,
  erased() {
    erased.set(true);
    return [];
  },
  people: () => [['people']],
  cart: () => [['cart']],
  catalog: () => [['catalog'], ['cart']],
  order: ({ id }) => [['order', id], ['orders'], ['sessions', `order:${id}`], ['sessions', 'of', id]],
  attention: () => [['attention']],
  approvals: () => [['approvals']],
  support: () => [['support']],
  broadcast: () => [['broadcast']],
  reports: () => [['reports']],
  flows: () => [['flows']],
  group: () => [['group']],
};

const connected = createStore(true);

export const useConnected = connected.useValue;

/** Keeps the cache current until the returned function is called. The stream reconnects by itself. */
export function listen() {
  const source = new EventSource('/api/events', {
    fetch: (url, init) =>
      signedFetch(url, init).catch((error) => {
        if (isSignedOut(error)) void refresh('me');
        else if (source.readyState !== source.CLOSED) connected.set(false);
        throw error;
      }),
  });
  source.addEventListener('open', () => connected.set(true));
  for (const [topic, keysFor] of Object.entries(outdated)) {
    source.addEventListener(topic, ({ data }) => {
      for (const key of keysFor(JSON.parse(data))) void refresh(...key);
    });
  }
  return () => source.close();
}
