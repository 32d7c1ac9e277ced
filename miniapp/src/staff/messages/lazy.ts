import { lazy } from 'react';

const load = () => import('./index.ts');

export const ConversationsPage = lazy(async () => ({ default: (await load()).ConversationsPage }));
export const ConversationPage = lazy(async () => ({ default: (await load()).ConversationPage }));
export const BroadcastsPage = lazy(async () => ({ default: (await load()).BroadcastsPage }));
export const NewBroadcastPage = lazy(async () => ({ default: (await load()).NewBroadcastPage }));
export const GroupPage = lazy(async () => ({ default: (await load()).GroupPage }));
