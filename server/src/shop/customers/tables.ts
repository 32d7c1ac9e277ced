import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { Role } from '../access.ts';

/** Everyone who has met the bot; staff are customers with another role. `telegram` and `name` are vault references. */
export const customers = pgTable(
  'customers',
  {
    id: text().primaryKey(),
    /** The order in which they came, for paging. */
    number: integer().notNull().unique().generatedAlwaysAsIdentity(),
    role: text().$type<Role>().notNull().default('customer'),
    language: text().notNull(),
    telegram: text().notNull(),
    name: text().notNull(),
    /** False once Telegram has refused a message to them, until they write again. */
    reachable: boolean().notNull().default(true),
    /** The chat message that is kept showing their cart. */
    cartMessage: integer('cart_message'),
    blocked: boolean().notNull().default(false),
    createdAt: time('created_at').notNull(),
    /** From then on the row is only what their orders point to. */
    erasedAt: time('erased_at'),
  },
  (table) => [
    index('customers_staff').on(table.role).where(sql`${table.role} <> 'customer'`),
    index('customers_audience').on(table.language).where(sql`${table.reachable} and not ${table.blocked}`),
    index('customers_blocked').on(table.number).where(sql`${table.blocked}`),
  ],
);

/** Bearer tokens, by hash. */
export const signIns = pgTable(
  'sign_ins',
  {
    hash: text().primaryKey(),
    customer: text()
      .notNull()
      .references(() => customers.id),
    /** Given to a browser outside Telegram, and good only while its holder is on the staff. */
    desktop: boolean().notNull().default(false),
    expiresAt: time('expires_at').notNull(),
  },
  (table) => [index('sign_ins_expiry').on(table.expiresAt)],
);

/** Each person's newest unused link to the back office, by the hash of its token. */
export const desktopLinks = pgTable('desktop_links', {
  customer: text().primaryKey(),
  hash: text().notNull().unique(),
  expiresAt: time('expires_at').notNull(),
});

/** Links that give a role once, by the hash of their token. */
export const invitations = pgTable('invitations', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  hash: text().notNull().unique(),
  role: text().$type<Exclude<Role, 'customer'>>().notNull(),
  /** The owner who made it, or the operator. It ends when they stop being an owner. */
  maker: text().notNull(),
  expiresAt: time('expires_at').notNull(),
});

/** The blocks of erased customers, by a keyed hash of their Telegram id. */
export const keptBlocks = pgTable('kept_blocks', {
  hash: text().primaryKey(),
  expiresAt: time('expires_at').notNull(),
});
