import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { speak } from '../i18n.ts';
import { api, read } from './client.ts';

/** The app speaks whichever language the server last named, wherever it was chosen. */
export const meQuery = queryOptions({
  queryKey: ['me'],
  async queryFn({ signal }) {
    const me = await read(api.me.$get({}, { init: { signal } }));
    await speak(me.language);
    return me;
  },
});

export const shopQuery = queryOptions({ queryKey: ['shop'], queryFn: () => read(api.shop.$get()) });

// Both are loaded before the first page is shown.
export const useShop = () => useSuspenseQuery(shopQuery).data;
export const useRights = () => useSuspenseQuery(meQuery).data.rights;
