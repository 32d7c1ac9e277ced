import { lazy } from 'react';

/** The storefront reaches staff screens only through this file, so customers never download them. */
const load = () => import('./index.ts');

export const StaffMenu = lazy(async () => ({ default: (await load()).StaffMenu }));
export const SetupPage = lazy(async () => ({ default: (await load()).SetupPage }));
export const SettingPage = lazy(async () => ({ default: (await load()).SettingPage }));
export const FlowsPage = lazy(async () => ({ default: (await load()).FlowsPage }));
export const FlowPage = lazy(async () => ({ default: (await load()).FlowPage }));
export const SealsPage = lazy(async () => ({ default: (await load()).SealsPage }));
export const AssistantPage = lazy(async () => ({ default: (await load()).AssistantPage }));
export const BackupsPage = lazy(async () => ({ default: (await load()).BackupsPage }));
export const OfficePage = lazy(async () => ({ default: (await load()).OfficePage }));
export const StaffOrdersPage = lazy(async () => ({ default: (await load()).StaffOrdersPage }));
export const SalePage = lazy(async () => ({ default: (await load()).SalePage }));
export const AttentionPage = lazy(async () => ({ default: (await load()).AttentionPage }));
export const PeoplePage = lazy(async () => ({ default: (await load()).PeoplePage }));
export const CustomersPage = lazy(async () => ({ default: (await load()).CustomersPage }));
export const CustomerPage = lazy(async () => ({ default: (await load()).CustomerPage }));
export const TransferPage = lazy(async () => ({ default: (await load()).TransferPage }));
export const ImportPage = lazy(async () => ({ default: (await load()).ImportPage }));
export const OrderControls = lazy(async () => ({ default: (await load()).OrderControls }));
export const SessionLink = lazy(async () => ({ default: (await load()).SessionLink }));
export const OrderLedger = lazy(async () => ({ default: (await load()).OrderLedger }));
