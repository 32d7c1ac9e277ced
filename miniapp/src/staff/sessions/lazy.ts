import { lazy } from 'react';

const load = () => import('./index.ts');

export const SessionsPage = lazy(async () => ({ default: (await load()).SessionsPage }));
export const SessionPage = lazy(async () => ({ default: (await load()).SessionPage }));
