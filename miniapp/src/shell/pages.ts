import type { ComponentType } from 'react';
import { CatalogPage } from '../catalog/CatalogPage.tsx';
import type { Routes } from '../router.ts';
import { catalog, messages, office, policy, reports, sessions, wording } from '../staff/lazy.ts';
import { lazyFrom } from './lazy.ts';

const loadBuying = () => import('./buying.ts');
const buying = lazyFrom(loadBuying);

export const pages: { [Page in keyof Routes]: ComponentType<Routes[Page]> } = {
  catalog: CatalogPage,
  product: buying((chunk) => chunk.ProductPage),
  cart: buying((chunk) => chunk.CartPage),
  checkout: buying((chunk) => chunk.CheckoutPage),
  privacy: buying((chunk) => chunk.PrivacyPage),
  orders: buying((chunk) => chunk.OrdersPage),
  support: buying((chunk) => chunk.SupportPage),
  order: buying((chunk) => chunk.OrderPage),
  office: office((chunk) => chunk.OfficePage),
  setup: office((chunk) => chunk.SetupPage),
  setting: office((chunk) => chunk.SettingPage),
  assistant: office((chunk) => chunk.AssistantPage),
  flows: office((chunk) => chunk.FlowsPage),
  flow: office((chunk) => chunk.FlowPage),
  seals: office((chunk) => chunk.SealsPage),
  backups: office((chunk) => chunk.BackupsPage),
  staffOrders: office((chunk) => chunk.StaffOrdersPage),
  sale: office((chunk) => chunk.SalePage),
  attention: office((chunk) => chunk.AttentionPage),
  people: office((chunk) => chunk.PeoplePage),
  customers: office((chunk) => chunk.CustomersPage),
  customer: office((chunk) => chunk.CustomerPage),
  transfer: office((chunk) => chunk.TransferPage),
  import: office((chunk) => chunk.ImportPage),
  products: catalog((chunk) => chunk.ProductsPage),
  editProduct: catalog((chunk) => chunk.EditProductPage),
  categories: catalog((chunk) => chunk.CategoriesPage),
  coupons: catalog((chunk) => chunk.CouponsPage),
  conversations: messages((chunk) => chunk.ConversationsPage),
  conversation: messages((chunk) => chunk.ConversationPage),
  broadcasts: messages((chunk) => chunk.BroadcastsPage),
  newBroadcast: messages((chunk) => chunk.NewBroadcastPage),
  group: messages((chunk) => chunk.GroupPage),
  approvals: policy((chunk) => chunk.ApprovalsPage),
  policy: policy((chunk) => chunk.PolicyPage),
  dashboard: reports((chunk) => chunk.DashboardPage),
  dayClose: reports((chunk) => chunk.DayClosePage),
  reports: reports((chunk) => chunk.ReportsPage),
  sessions: sessions((chunk) => chunk.SessionsPage),
  session: sessions((chunk) => chunk.SessionPage),
  wording: wording((chunk) => chunk.WordingPage),
};

/** A busy phone may never be idle. */
const longestWaitMs = 1000;

/** Fetches the buying pages once the first screen is idle, so that they open at once. Safari has no idle callback. */
export function prefetchPages() {
  const prefetch = () => loadBuying().catch(console.warn);
  if ('requestIdleCallback' in window) requestIdleCallback(prefetch, { timeout: longestWaitMs });
  else setTimeout(prefetch, longestWaitMs);
}
