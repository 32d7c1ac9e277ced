import { lazy } from 'react';

const load = () => import('./index.ts');

export const ApprovalsPage = lazy(async () => ({ default: (await load()).ApprovalsPage }));
export const PolicyPage = lazy(async () => ({ default: (await load()).PolicyPage }));
