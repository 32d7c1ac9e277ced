import { queryOptions, useMutation } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { refresh, remember } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export const importApi = api.staff.imports[':id'];

export type Import = InferResponseType<typeof importApi.$get, 200>;
export type Summary = NonNullable<Import['summary']>;
export type Change = InferResponseType<typeof importApi.changes.$get, 200>['items'][number];

export const importsQuery = queryOptions({
  queryKey: ['imports'],
  queryFn: () => read(api.staff.imports.$get()),
  staleTime: 0,
});

export const importQuery = (id: string) =>
  queryOptions({
    queryKey: ['import', id],
    queryFn: () => read(importApi.$get({ param: { id } })),
    refetchInterval: ({ state }) => !state.error && state.data?.status === 'reading' && 700,
  });

export function rememberImport(job: Import) {
  remember(importQuery(job.id).queryKey, job);
  void refresh('imports');
}

/** A request that moves an import along, and answers with it. */
export const useImportStep = <Given = void>(send: (given: Given) => Promise<Import>) =>
  useMutation({ mutationFn: send, onSuccess: rememberImport, onError: () => refresh('import') });
