import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { hasSpoken, speak, timeZone } from '../i18n.ts';
import { api, read } from './client.ts';

/** The app speaks whichever language the server last named, wherever it was chosen. */
export const meQuery = queryOptions({
  queryKey: ['me'],
  async queryFn({ signal }) {
    const me = await read(api.me.$get({}, { init: { signal } }));
    const speaking = speak(me.language, me.wording ?? {});
    // A language that fails to load must not close a shop that has another to show.
    await (hasSpoken() ? speaking.catch(console.warn) : speaking);
    return me;
  },
});

export const shopQuery = queryOptions({
  queryKey: ['shop'],
  async queryFn() {
    const shop = await read(api.shop.$get());
    timeZone.set(shop.timezone);
    return shop;
  },
});

// Both are loaded before the first page is shown.
export const useShop = () => useSuspenseQuery(shopQuery).data;
export const useRights = () => useSuspenseQuery(meQuery).data.rights;
