import { lazy } from 'react';

export const WordingPage = lazy(async () => ({ default: (await import('./WordingPage.tsx')).WordingPage }));
