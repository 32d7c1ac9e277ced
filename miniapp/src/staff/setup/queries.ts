import { queryOptions, useMutation } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';

export type Settings = InferResponseType<typeof api.staff.settings.$get, 200>;
export type Change = InferRequestType<typeof api.staff.settings.$patch>['json'];
export type Step = InferResponseType<typeof api.staff.checklist.$get, 200>['steps'][number]['step'];

/** Each has a form of its own. */
export type Topic = Exclude<Step, 'products'> | 'printing' | 'limits' | 'retention' | 'model';

export interface FormProps {
  settings: Settings;
}

export const settingsQuery = queryOptions({
  queryKey: ['shop', 'settings'],
  queryFn: () => read(api.staff.settings.$get()),
});

/** Kept under the catalogue's key, since a first product completes a step. */
export const checklistQuery = queryOptions({
  queryKey: ['catalog', 'checklist'],
  queryFn: () => read(api.staff.checklist.$get()),
});

export const refreshSettings = () => Promise.all([refresh('shop'), refresh(...checklistQuery.queryKey)]);

export const useSave = ({ inlineError = false } = {}) =>
  useMutation({
    meta: { inlineError },
    // What was sent may be a key, and is not kept.
    gcTime: 0,
    mutationFn: (json: Change) => api.staff.settings.$patch({ json }),
    onSuccess: refreshSettings,
  });
