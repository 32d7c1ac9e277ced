import { MutationCache, QueryClient, type QueryKey } from '@tanstack/react-query';
import { toast } from '../ui/Toast.tsx';
import { describe, isHeld, isOutage, isRefusal } from './client.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** A failed change is shown as a toast, unless its form shows it. */
    mutationMeta: { inlineError?: boolean };
  }
}

export const retryUnlessRefused = (failures: number, error: Error) => failures < 2 && !isRefusal(error);

export const cache = new QueryClient({
  defaultOptions: {
    // Live events say when something is out of date. The clock is only their backstop.
    queries: {
      staleTime: 60_000,
      gcTime: 30 * 60_000,
      retry: retryUnlessRefused,
      refetchInterval: ({ state }) => isOutage(state.error) && 5000,
    },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      if (isHeld(error)) toast(describe(error));
      else if (!mutation.meta?.inlineError) toast(describe(error), 'error');
    },
  }),
});

/** Reads again whatever starts with a key. Reads under way are dropped, as they may predate the change. */
export async function refresh(...queryKey: QueryKey) {
  await cache.cancelQueries({ queryKey });
  await cache.invalidateQueries({ queryKey });
}

/** Keeps the answer to a change, so that no read which began earlier can overwrite it. */
export function remember<Data>(queryKey: QueryKey, data: Data) {
  cache.setQueryData(queryKey, data);
  if (cache.isFetching({ queryKey, exact: true })) void refresh(...queryKey);
}

/** The options of a list that the server hands out page by page. */
export const paged = <Page extends { next: string | null }>(fetchPage: (cursor?: string) => Promise<Page>) => ({
  queryFn: ({ pageParam }: { pageParam: string }) => fetchPage(pageParam || undefined),
  initialPageParam: '',
  getNextPageParam: ({ next }: Page) => next,
});

/** Such a list, as far as it has been read. */
export const itemsOf = <Item>({ data }: { data?: { pages: { items: Item[] }[] } }) =>
  data?.pages.flatMap(({ items }) => items);
