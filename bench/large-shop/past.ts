import { randomBytes } from 'node:crypto';
import type { Sql } from 'postgres';
import { deriveKey, encrypt } from '../../server/src/runtime/vault/cipher.ts';
import type { LargeShop } from './index.ts';

/** The vault's own `put` takes four statements for each person. */
async function nameBuyers(sql: Sql, masterKey: string) {
  const wrappingKey = deriveKey(masterKey, 'vault keys');
  const buyers = await sql<{ id: string; number: number }[]>`select id, number from customers where name = ''`;
  const rows = buyers.map(({ id, number }) => {
    const key = randomBytes(32);
    const seal = (field: string, value: unknown) =>
      encrypt(key, Buffer.from(JSON.stringify(value)), `vault:${field}-${id}`).toString('hex');
    const wrapped = encrypt(wrappingKey, key, id).toString('hex');
    return { id, key: wrapped, name: seal('name', `Buyer ${number}`), telegram: seal('telegram', 7e9 + number) };
  });
  await sql`
    with given as (
      select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as (id text, key text, name text, telegram text)),
    keys as (insert into vault_keys select id, decode(key, 'hex') from given),
    sealed as (
      insert into vault_values select 'vault:' || field || '-' || id, id, decode(value, 'hex')
      from given, lateral (values ('name', name), ('telegram', telegram)) as fields (field, value))
    update customers set name = 'vault:name-' || id, telegram = 'vault:telegram-' || id, reachable = true where name = ''`;
}

/**
 * Adds what the seeded year would also have left behind: buyers' names in the vault, a session for each buyer and
 * order, a coupon on one order in fifty, and a closed conversation for one buyer in ten. The sessions have no journal,
 * and their state is that of a real one of their flow, less its data.
 */
export async function fillPast({ sql, env }: LargeShop, like: { order: string; customer: string; coupon: string }) {
  await nameBuyers(sql, env.MASTER_KEY);
  const copy = (session: string, table: string, prefix: string) => sql`
    with model as materialized (
      select flow, seq, head, status, (state::jsonb || '{"data": {}}')::json as state from sessions where id = ${session})
    insert into sessions (id, flow, seq, head, status, state, lease_until, started_at)
    select split_part(${session}, ':', 1) || ':' || id, flow, seq, head, model.status, state, 0, created_at
    from model, ${sql(table)} where starts_with(id, ${prefix})`;
  await copy(`customer:${like.customer}`, 'customers', 'buyer');
  await copy(`order:${like.order}`, 'orders', 'sale');
  await sql`
    insert into coupon_uses (order_id, code, customer)
    select id, ${like.coupon}, customer from orders
    where number = any(array(select generate_series(50, (select max(number) from orders), 50))) and starts_with(id, 'sale')`;
  await sql`
    with said as (
      insert into support_messages (key, conversation, from_staff, text, created_at)
      select id, id, false, name, created_at from customers where starts_with(id, 'buyer') and number % 10 = 0
      returning id, conversation)
    insert into conversations (id, customer, status, last_message) select conversation, conversation, 'closed', id from said`;
  await sql`vacuum analyze customers, vault_keys, vault_values, sessions, coupon_uses, conversations, support_messages`;
  await sql`checkpoint`;
}
