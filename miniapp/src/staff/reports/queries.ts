import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import type { Period } from '@tillroll/shared';
import type { InferResponseType } from 'hono/client';
import { api, read } from '../../api/client.ts';

export type Content = InferResponseType<typeof api.staff.dashboard.$get, 200>;
export type Measure = { type: 'count' | 'percent' } | { type: 'money'; currency: string };
export type Report = InferResponseType<typeof api.staff.reports.$post, 200>;

/** A busy shop has news of orders all the time, so figures follow the clock instead. */
const current = { staleTime: 0, refetchInterval: 15_000, placeholderData: keepPreviousData };

export const dashboardQuery = (period: Period, products: number) =>
  queryOptions({
    queryKey: ['figures', 'sales', period, products],
    queryFn: () => read(api.staff.dashboard.$get({ query: { ...period, products: String(products) } })),
    ...current,
  });

export const dayCloseQuery = (day: string) =>
  queryOptions({
    queryKey: ['figures', 'close', day],
    queryFn: () => read(api.staff['day-close'].$get({ query: { day } })),
    ...current,
  });

export const reportsQuery = queryOptions({
  queryKey: ['reports', 'files'],
  queryFn: () => read(api.staff.reports.$get()),
  refetchInterval: ({ state }) => !state.error && state.data?.items.some(({ status }) => status === 'making') && 700,
});

export const schedulesQuery = queryOptions({
  queryKey: ['reports', 'schedules'],
  queryFn: () => read(api.staff['report-schedules'].$get()),
});
