import { useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, read } from '../../api/client.ts';

export type Flow = InferResponseType<typeof api.staff.flows.$get>['items'][number];
export type Version = NonNullable<Flow['pending']>;

export const useFlows = () =>
  useQuery({ queryKey: ['flows'], queryFn: () => read(api.staff.flows.$get()), staleTime: 0 });
