import type { ComponentType } from 'react';
import { CatalogPage } from '../catalog/CatalogPage.tsx';
import type { Routes } from '../router.ts';
import { CategoriesPage, CouponsPage, EditProductPage, ProductsPage } from '../staff/catalog/lazy.ts';
import {
  AssistantPage,
  AttentionPage,
  BackupsPage,
  CustomerPage,
  CustomersPage,
  FlowPage,
  FlowsPage,
  ImportPage,
  OfficePage,
  PeoplePage,
  SalePage,
  SealsPage,
  SettingPage,
  SetupPage,
  StaffOrdersPage,
  TransferPage,
} from '../staff/lazy.ts';
import {
  BroadcastsPage,
  ConversationPage,
  ConversationsPage,
  GroupPage,
  NewBroadcastPage,
} from '../staff/messages/lazy.ts';
import { ApprovalsPage, PolicyPage } from '../staff/policy/lazy.ts';
import { DashboardPage, DayClosePage, ReportsPage } from '../staff/reports/lazy.ts';
import { SessionPage, SessionsPage } from '../staff/sessions/lazy.ts';
import { WordingPage } from '../staff/wording/lazy.ts';
import { CartPage, CheckoutPage, OrderPage, OrdersPage, PrivacyPage, ProductPage, SupportPage } from './lazy.ts';

export const pages: { [Page in keyof Routes]: ComponentType<Routes[Page]> } = {
  catalog: CatalogPage,
  product: ProductPage,
  products: ProductsPage,
  editProduct: EditProductPage,
  categories: CategoriesPage,
  coupons: CouponsPage,
  cart: CartPage,
  checkout: CheckoutPage,
  privacy: PrivacyPage,
  orders: OrdersPage,
  support: SupportPage,
  order: OrderPage,
  office: OfficePage,
  setup: SetupPage,
  setting: SettingPage,
  wording: WordingPage,
  assistant: AssistantPage,
  flows: FlowsPage,
  flow: FlowPage,
  seals: SealsPage,
  backups: BackupsPage,
  staffOrders: StaffOrdersPage,
  sale: SalePage,
  attention: AttentionPage,
  dashboard: DashboardPage,
  dayClose: DayClosePage,
  reports: ReportsPage,
  sessions: SessionsPage,
  session: SessionPage,
  approvals: ApprovalsPage,
  policy: PolicyPage,
  people: PeoplePage,
  customers: CustomersPage,
  customer: CustomerPage,
  transfer: TransferPage,
  import: ImportPage,
  conversations: ConversationsPage,
  conversation: ConversationPage,
  broadcasts: BroadcastsPage,
  newBroadcast: NewBroadcastPage,
  group: GroupPage,
};
