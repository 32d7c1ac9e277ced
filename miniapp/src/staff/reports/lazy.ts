import { lazy } from 'react';

const load = () => import('./index.ts');

export const DashboardPage = lazy(async () => ({ default: (await load()).DashboardPage }));
export const DayClosePage = lazy(async () => ({ default: (await load()).DayClosePage }));
export const ReportsPage = lazy(async () => ({ default: (await load()).ReportsPage }));
