import type { Api } from '@tillroll/server';
import { type ErrorCode, Unavailable } from '@tillroll/shared';
import { hc, type InferResponseType } from 'hono/client';
import { z } from 'zod';

/** Requests never leave the process, so the host is only there to make a URL. */
const origin = 'http://shop.invalid';

const Body = z.object({ code: z.string(), title: z.string() });

/** The API's no. Its title can hold what somebody typed, so it is kept out of what a logger lists. */
export class Problem extends Error {
  readonly code: string;
  readonly #title: string;

  constructor({ code, title }: z.infer<typeof Body>) {
    super(code);
    this.code = code;
    this.#title = title;
  }

  /** In the person's language. */
  get title() {
    return this.#title;
  }
}

export const isProblem = (error: unknown, ...codes: ErrorCode[]): error is Problem =>
  error instanceof Problem && codes.some((code) => code === error.code);

/** For `catch`: these problems give nothing, and any other is thrown on. */
export const nothingIf =
  (...codes: ErrorCode[]) =>
  (error: unknown) => {
    if (!isProblem(error, ...codes)) throw error;
    return undefined;
  };

/** The shop's API as one person, with each refusal thrown as a `Problem`. An outage asks for another try. */
export function connectApi(fetchAs: typeof fetch) {
  const checked: typeof fetch = async (input, init) => {
    const response = await fetchAs(input, init);
    if (response.ok) return response;
    const body = Body.parse(await response.json());
    throw body.code === 'unavailable' ? new Unavailable('The shop is unavailable') : new Problem(body);
  };
  return {
    api: hc<Api>(origin, { fetch: checked }).api,
    download: async (path: string) => (await checked(origin + path)).bytes(),
  };
}

export const read = async <Body>(request: Promise<{ json(): Promise<Body> }>) => (await request).json();

type Client = ReturnType<typeof connectApi>['api'];

export type Cart = InferResponseType<Client['cart']['$get']>;
export type CartPart = NonNullable<Cart['digital']>;
export type Product = InferResponseType<Client['products'][':id']['$get']>;
export type Order = InferResponseType<Client['orders'][':id']['$get']>;
export type OrderSummary = InferResponseType<Client['orders']['$get']>['items'][number];
export type Approval = InferResponseType<Client['approvals'][':hash']['$get']>;
export type AttentionItem = InferResponseType<Client['staff']['attention']['$get']>['items'][number];
export type Shop = InferResponseType<Client['shop']['$get']>;
export type Right = InferResponseType<Client['me']['$get']>['rights'][number];
