import { infiniteQueryOptions, queryOptions, useMutation } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import { paged, refresh, remember } from '../api/cache.ts';
import { api, read } from '../api/client.ts';

export const orderApi = api.orders[':id'];

export const ordersQuery = infiniteQueryOptions({
  queryKey: ['orders', 'mine'],
  ...paged((cursor) => read(api.orders.$get({ query: { cursor } }))),
});

export const orderQuery = (id: string) =>
  queryOptions({
    queryKey: ['order', id],
    queryFn: () => read(orderApi.$get({ param: { id } })),
    // A phone may drop the event stream while its owner pays in another app.
    refetchInterval({ state: { data } }) {
      if (data?.preparingPayment) return 1000;
      return data?.status === 'awaiting_payment' && 5000;
    },
  });

/** Moves an order along, or cancels it. */
export const useStep = (id: string, { inlineError = false } = {}) =>
  useMutation({
    meta: { inlineError },
    mutationFn: (json: InferRequestType<typeof orderApi.steps.$post>['json']) =>
      read(orderApi.steps.$post({ param: { id }, json })),
    onSuccess(order) {
      remember(orderQuery(id).queryKey, order);
      void refresh('orders');
    },
    onError: () => refresh('order', id),
  });
