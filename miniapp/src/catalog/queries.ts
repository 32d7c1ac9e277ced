import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import { paged } from '../api/cache.ts';
import { api, read } from '../api/client.ts';

export const categoriesQuery = queryOptions({
  queryKey: ['catalog', 'categories'],
  queryFn: () => read(api.categories.$get()),
});

/** An empty word or category does not filter. */
export const productsQuery = (filter: { q: string; category: string }) =>
  infiniteQueryOptions({
    queryKey: ['catalog', 'products', filter],
    ...paged((cursor) => read(api.products.$get({ query: { ...filter, cursor } }))),
    placeholderData: keepPreviousData,
  });

export const productQuery = (id: number) =>
  queryOptions({
    queryKey: ['catalog', 'product', id],
    queryFn: () => read(api.products[':id'].$get({ param: { id: String(id) } })),
  });
