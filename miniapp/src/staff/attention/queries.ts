import { useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, read } from '../../api/client.ts';
import { useRights } from '../../api/session.ts';

export type AttentionItem = InferResponseType<typeof api.staff.attention.$get, 200>['items'][number];

/** What needs attention, in the shop or on one order. It is asked for only by those who may settle it. */
export const useAttention = (order?: string) =>
  useQuery({
    queryKey: ['attention', order],
    queryFn: async () => (await read(api.staff.attention.$get({ query: { order } }))).items,
    enabled: useRights().includes('refund'),
  });
