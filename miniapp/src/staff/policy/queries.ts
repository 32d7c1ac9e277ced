import { useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, read } from '../../api/client.ts';

export type Approval = InferResponseType<typeof api.approvals.$get, 200>['items'][number];
export type Stored = InferResponseType<typeof api.staff.policy.$get, 200>;
export type Policy = Stored['policy'];
export type Rule = Policy['rules'][number];

export const useApprovals = () =>
  useQuery({ queryKey: ['approvals'], queryFn: async () => (await read(api.approvals.$get())).items });

export const readPolicy = (version?: number) =>
  read(api.staff.policy.$get({ query: { version: version?.toString() } }));

export const checkPolicy = (policy: Policy) => read(api.staff.policy.trial.$post({ json: { policy } }));
