import type { Sql } from 'postgres';

/** One of the two shops. Each method throws on a wrong result. */
export interface Side extends AsyncDisposable {
  name: string;
  sql: Sql;
  /** A new customer buys one each of the products at these places in the catalogue, and the order is paid. */
  purchase(places: number[]): Promise<void>;
  /** Fetches the page of this number, from 0. */
  page(number: number): Promise<void>;
  /** Resolves when the background work of all purchases so far is done. */
  settle(): Promise<void>;
  /** Checks the database against the number of purchases made, and leaves it nothing to do in the other's turn. */
  verify(purchases: number): Promise<void>;
}

/** The catalogue of both: products of one variant each, with counted stock, and prices that include 10% tax. */
export const catalogue = { products: 240, price: 1000, stock: 1_000_000 };
export const pageSize = 24;
export const itemsPerPurchase = 2;
