import { infiniteQueryOptions, queryOptions, useQuery } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { paged } from '../api/cache.ts';
import { api, read } from '../api/client.ts';
import { useRights } from '../api/session.ts';

export const staffOrderApi = api.staff.orders[':id'];

export type Ledger = InferResponseType<typeof staffOrderApi.ledger.$get, 200>;
export type RefundWhat = InferRequestType<typeof staffOrderApi.refunds.$post>['json']['what'];
export type AttentionItem = InferResponseType<typeof api.staff.attention.$get, 200>['items'][number];

export const staffOrdersQuery = (show: 'open' | 'all', q = '') =>
  infiniteQueryOptions({
    queryKey: ['orders', show, q],
    ...paged((cursor) => read(api.staff.orders.$get({ query: { show, q, cursor } }))),
  });

export const ledgerQuery = (id: string) =>
  queryOptions({
    queryKey: ['order', id, 'ledger'],
    queryFn: () => read(staffOrderApi.ledger.$get({ param: { id } })),
  });

/** What needs attention, in the shop or on one order. It is asked for only by those who may settle it. */
export const useAttention = (order?: string) =>
  useQuery({
    queryKey: ['attention', order],
    queryFn: async () => (await read(api.staff.attention.$get({ query: { order } }))).items,
    enabled: useRights().includes('refund'),
  });
