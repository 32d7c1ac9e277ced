import { lazy } from 'react';

const load = () => import('./buying.ts');

export const ProductPage = lazy(async () => ({ default: (await load()).ProductPage }));
export const CartPage = lazy(async () => ({ default: (await load()).CartPage }));
export const CheckoutPage = lazy(async () => ({ default: (await load()).CheckoutPage }));
export const OrderPage = lazy(async () => ({ default: (await load()).OrderPage }));
export const OrdersPage = lazy(async () => ({ default: (await load()).OrdersPage }));
export const PrivacyPage = lazy(async () => ({ default: (await load()).PrivacyPage }));
export const SupportPage = lazy(async () => ({ default: (await load()).SupportPage }));

/** A busy phone may never be idle. */
const longestWaitMs = 1000;

/** Fetches these pages once the first screen is idle, so that they open at once. Safari has no idle callback. */
export function prefetchPages() {
  const prefetch = () => load().catch(console.warn);
  if ('requestIdleCallback' in window) requestIdleCallback(prefetch, { timeout: longestWaitMs });
  else setTimeout(prefetch, longestWaitMs);
}
