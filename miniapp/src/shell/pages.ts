import type { ComponentType } from 'react';
import { CatalogPage } from '../catalog/CatalogPage.tsx';
import { ProductPage } from '../catalog/ProductPage.tsx';
import type { Routes } from '../router.ts';
import { CategoriesPage, CouponsPage, EditProductPage, ProductsPage } from '../staff/catalog/lazy.ts';
import {
  AttentionPage,
  CustomerPage,
  CustomersPage,
  ImportPage,
  OfficePage,
  PeoplePage,
  SalePage,
  StaffOrdersPage,
  TransferPage,
} from '../staff/lazy.ts';
import { CartPage, CheckoutPage, OrderPage, OrdersPage, PrivacyPage } from './lazy.ts';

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
  order: OrderPage,
  office: OfficePage,
  staffOrders: StaffOrdersPage,
  sale: SalePage,
  attention: AttentionPage,
  people: PeoplePage,
  customers: CustomersPage,
  customer: CustomerPage,
  transfer: TransferPage,
  import: ImportPage,
};
