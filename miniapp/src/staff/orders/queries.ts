import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { paged } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export const staffOrderApi = api.staff.orders[':id'];

export type Ledger = InferResponseType<typeof staffOrderApi.ledger.$get, 200>;
export type RefundWhat = InferRequestType<typeof staffOrderApi.refunds.$post>['json']['what'];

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
