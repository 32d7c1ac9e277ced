import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { paged, refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export const customerApi = api.staff.customers[':id'];

export type Customer = InferResponseType<typeof customerApi.$get, 200>;
export type People = InferResponseType<typeof api.staff.people.$get, 200>;
export type Member = People['staff'][number];
export type StaffRole = People['invitations'][number]['role'];

export const refreshPeople = () => refresh('people');

export const staffQuery = queryOptions({ queryKey: ['people', 'staff'], queryFn: () => read(api.staff.people.$get()) });

export const customersQuery = (filter: { q: string; show: 'all' | 'blocked' }) =>
  infiniteQueryOptions({
    queryKey: ['people', 'customers', filter],
    ...paged((cursor) => read(api.staff.customers.$get({ query: { ...filter, cursor } }))),
    placeholderData: keepPreviousData,
  });

export const customerQuery = (id: string) =>
  queryOptions({ queryKey: ['people', 'customer', id], queryFn: () => read(customerApi.$get({ param: { id } })) });

export const erasureQuery = (id: string) =>
  queryOptions({
    queryKey: ['people', 'erasure', id],
    queryFn: () => read(customerApi.erasure.$get({ param: { id } })),
    staleTime: 0,
  });

export const customerOrdersQuery = (customer: string) =>
  infiniteQueryOptions({
    queryKey: ['orders', 'of', customer],
    ...paged((cursor) => read(api.staff.orders.$get({ query: { customer, cursor } }))),
  });
