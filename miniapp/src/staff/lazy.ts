import { lazyFrom } from '../shell/lazy.ts';

// The storefront reaches these chunks only through this file, so customers never download them.
export const office = lazyFrom(() => import('./index.ts'));
export const catalog = lazyFrom(() => import('./catalog/index.ts'));
export const messages = lazyFrom(() => import('./messages/index.ts'));
export const policy = lazyFrom(() => import('./policy/index.ts'));
export const reports = lazyFrom(() => import('./reports/index.ts'));
export const sessions = lazyFrom(() => import('./sessions/index.ts'));
export const wording = lazyFrom(() => import('./wording/WordingPage.tsx'));

export const StaffMenu = office((chunk) => chunk.StaffMenu);
export const OrderControls = office((chunk) => chunk.OrderControls);
export const OrderLedger = office((chunk) => chunk.OrderLedger);
export const SessionLink = office((chunk) => chunk.SessionLink);
