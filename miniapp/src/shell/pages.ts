import type { ComponentType } from 'react';
import { CartPage } from '../cart/CartPage.tsx';
import { CatalogPage } from '../catalog/CatalogPage.tsx';
import { ProductPage } from '../catalog/ProductPage.tsx';
import { CheckoutPage } from '../checkout/CheckoutPage.tsx';
import { OrderPage } from '../orders/OrderPage.tsx';
import { OrdersPage } from '../orders/OrdersPage.tsx';
import type { Routes } from '../router.ts';
import { AttentionPage, OfficePage, StaffOrdersPage } from '../staff/lazy.ts';

export const pages: { [Page in keyof Routes]: ComponentType<Routes[Page]> } = {
  catalog: CatalogPage,
  product: ProductPage,
  cart: CartPage,
  checkout: CheckoutPage,
  orders: OrdersPage,
  order: OrderPage,
  office: OfficePage,
  staffOrders: StaffOrdersPage,
  attention: AttentionPage,
};
