import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { paged } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export const productApi = api.staff.products[':id'];

export type Shelf = NonNullable<InferRequestType<typeof api.staff.products.$get>['query']['show']>;
export type Stocked = InferResponseType<typeof api.staff.products.$get, 200>['items'][number];
export type Editor = InferResponseType<typeof productApi.$get, 200>;
export type Category = InferResponseType<typeof api.staff.categories.$get, 200>['items'][number];
export type Coupon = InferResponseType<typeof api.staff.coupons.$get, 200>['items'][number];

// Sales change counts without a live event, so what shows a count is read afresh each time that it is opened.
export const stockQuery = (filter: { q: string; show: Shelf }) =>
  infiniteQueryOptions({
    queryKey: ['catalog', 'stock', filter],
    ...paged((cursor) => read(api.staff.products.$get({ query: { ...filter, cursor } }))),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const editorQuery = (id: number) =>
  queryOptions({
    queryKey: ['catalog', 'editor', id],
    queryFn: () => read(productApi.$get({ param: { id: String(id) } })),
    gcTime: 0,
  });

export const allCategoriesQuery = queryOptions({
  queryKey: ['catalog', 'allCategories'],
  queryFn: async () => (await read(api.staff.categories.$get())).items,
});

export const couponsQuery = queryOptions({
  queryKey: ['catalog', 'coupons'],
  queryFn: async () => (await read(api.staff.coupons.$get())).items,
  staleTime: 0,
});
