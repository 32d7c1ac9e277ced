import type { InferRequestType, InferResponseType } from 'hono/client';
import type { api } from './client.ts';

export type Product = InferResponseType<(typeof api.products)[':id']['$get'], 200>;
export type Variant = Product['variants'][number];

export type Cart = InferResponseType<typeof api.cart.$get, 200>;
/** What one order would take from a cart: its physical goods, or its digital ones. */
export type CartPart = NonNullable<Cart['digital']>;
export type CartLine = CartPart['lines'][number];
export type Choices = InferRequestType<typeof api.cart.$patch>['json'];

export type Order = InferResponseType<(typeof api.orders)[':id']['$get'], 200>;
export type OrderSummary = InferResponseType<typeof api.orders.$get, 200>['items'][number];
export type Method = Order['method'];
