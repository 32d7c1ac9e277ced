import { infiniteQueryOptions, keepPreviousData, queryOptions, skipToken } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { paged } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export const sessionApi = api.sessions[':id'];
const whatIfApi = sessionApi['what-if'];

export type Detail = InferResponseType<typeof sessionApi.$get, 200>;
export type Session = Detail['session'];
export type Steps = InferResponseType<typeof sessionApi.steps.$get, 200>;
export type Step = Steps['steps'][number];
export type Graph = Steps['graphs'][string];
export type Fork = InferResponseType<typeof whatIfApi.$post, 200>;
export type Supposition = InferRequestType<typeof whatIfApi.$post>['json'];
type Filter = InferRequestType<typeof api.sessions.$get>['query'];

export const pageSize = 100;

/** The runtime announces no steps, so that unwatched sessions cost nothing. Whoever watches one asks, while in view. */
const watched = (everyMs: number) => ({ staleTime: 0, refetchInterval: everyMs });

export const sessionsQuery = (filter: Filter) =>
  infiniteQueryOptions({
    queryKey: ['sessions', 'list', filter],
    ...paged((cursor) => read(api.sessions.$get({ query: { ...filter, cursor } }))),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const flowsQuery = queryOptions({
  queryKey: ['sessions', 'flows'],
  queryFn: () => read(api.sessions.flows.$get()),
});

export const latestOrderQuery = queryOptions({
  queryKey: ['sessions', 'latest'],
  queryFn: async () => (await read(api.sessions.$get({ query: { flow: 'order' } }))).items[0] ?? null,
  ...watched(1000),
});

export const relatedQuery = (order: string) =>
  queryOptions({
    queryKey: ['sessions', 'of', order],
    queryFn: async () => (await read(api.sessions.$get({ query: { q: order } }))).items,
    ...watched(2000),
  });

export const sessionQuery = (id: string) =>
  queryOptions({
    queryKey: ['sessions', id],
    queryFn: () => read(sessionApi.$get({ param: { id } })),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.session.status !== 'ended' && 1000,
  });

/** The page that holds a step. Only the last page grows, so only its key changes as the session goes on. */
export function stepsQuery({ id, steps }: Session, seq: number) {
  const after = Math.floor((seq - 1) / pageSize) * pageSize;
  return queryOptions({
    queryKey: ['sessions', id, 'steps', after, Math.min(steps, after + pageSize)],
    queryFn: () => read(sessionApi.steps.$get({ param: { id }, query: { after: String(after) } })),
    placeholderData: keepPreviousData,
  });
}

export const choicesQuery = (id: string, after: number) =>
  queryOptions({
    queryKey: ['sessions', id, 'choices', after],
    queryFn: () => read(whatIfApi.$get({ param: { id }, query: { after: String(after) } })),
    placeholderData: keepPreviousData,
  });

export const forkQuery = (id: string, json: Supposition | undefined) =>
  queryOptions({
    queryKey: ['sessions', id, 'fork', json],
    queryFn: json ? () => read(whatIfApi.$post({ param: { id }, json })) : skipToken,
  });
