import { deepStrictEqual, equal } from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { connect } from '../../server/src/database/connect.ts';
import { SetupError } from '../../server/src/setup-error.ts';
import { peersFolder } from '../benchmark.ts';
import { createHttp } from './http.ts';
import { catalogue, itemsPerPurchase, pageSize, type Side } from './side.ts';

type Outcome = { message?: string; state?: string; totalWithTax?: number };

const failure = '... on ErrorResult { message }';
const order = `{ ... on Order { state totalWithTax } ${failure} }`;
const cart = `{ ... on Order { totalWithTax lines { id quantity linePriceWithTax productVariant { name } } } ${failure} }`;
const search = `query ($skip: Int) { result: search(input: { groupByProduct: true, take: ${pageSize}, skip: $skip }) {
  items { productId productName description currencyCode inStock productAsset { preview }
    priceWithTax { ... on PriceRange { min max } ... on SinglePrice { value } } } } }`;

/** Starts `bench/peers/vendure.ts` in one of its roles, and returns what it says once it is ready. */
async function launch(undo: AsyncDisposableStack, role: 'server' | 'worker', databaseUrl: string) {
  const child = fork(join(peersFolder, 'vendure.ts'), [role, databaseUrl], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true' },
    cwd: peersFolder,
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const exited = once(child, 'exit').then(() => undefined);
  undo.defer(() => (child.kill('SIGKILL') ? exited : undefined));
  const said = await Promise.race([once(child, 'message'), exited]);
  if (!said) throw new SetupError(`Vendure's ${role} did not start.`);
  return String(said[0]);
}

export async function openVendure(databaseUrl: string): Promise<Side> {
  await using undo = new AsyncDisposableStack();
  const { sql } = undo.adopt(connect(databaseUrl, { max: 1 }), ({ close }) => close());
  const http = createHttp(await launch(undo, 'server', databaseUrl));
  await launch(undo, 'worker', databaseUrl);

  async function ask<Result>(query: string, variables: object, token?: string) {
    type Answer = { data?: { result: Result & Outcome }; errors?: Outcome[] };
    const { answer, headers } = await http<Answer>('POST', '/shop-api', token, { query, variables });
    const problem = answer.errors?.[0]?.message ?? answer.data?.result.message;
    if (problem || !answer.data) throw new Error(`Vendure answered "${problem}" to ${query}`);
    return { ...answer.data.result, token: headers['vendure-auth-token']?.toString() ?? token };
  }

  async function settle() {
    while ((await sql`select from job_record where "settledAt" is null limit 1`).length > 0) await pause(20);
  }

  await settle();
  const goods = await sql<{ id: number }[]>`select id from product_variant order by id`;
  let buyers = 0;
  const held = undo.move();

  return {
    name: 'vendure',
    sql,

    // A guest's checkout, which is its shortest: there is no password to hash.
    async purchase(places) {
      let token: string | undefined;
      const mutate = async (parameters: string, call: string, variables = {}) => {
        const result = await ask<Outcome>(`mutation ${parameters} { result: ${call} }`, variables, token);
        ({ token } = result);
        return result;
      };
      for (const place of places)
        await mutate('($id: ID!)', `addItemToOrder(productVariantId: $id, quantity: 1) ${cart}`, goods[place]);
      const input = { emailAddress: `guest${++buyers}@example.com`, firstName: 'Guest', lastName: String(buyers) };
      await mutate('($input: CreateCustomerInput!)', `setCustomerForOrder(input: $input) ${order}`, { input });
      await mutate('', `transitionOrderToState(state: "ArrangingPayment") ${order}`);
      const paid = await mutate('', `addPaymentToOrder(input: { method: "cash", metadata: {} }) ${order}`);
      deepStrictEqual([paid.state, paid.totalWithTax], ['PaymentSettled', places.length * catalogue.price]);
    },

    async page(number) {
      equal((await ask<{ items: unknown[] }>(search, { skip: number * pageSize })).items.length, pageSize);
    },

    settle,

    async verify(purchases) {
      const [books] = await sql`select
        (select count(*) from "order" where state = 'PaymentSettled')::int as paid,
        (select coalesce(sum(amount), 0) from payment where state = 'Settled')::int as money,
        (select coalesce(sum(quantity), 0) from stock_movement where type = 'ALLOCATION')::int as sold`;
      const sold = purchases * itemsPerPurchase;
      deepStrictEqual({ ...books }, { paid: purchases, money: sold * catalogue.price, sold });
    },

    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
