import { integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { PolicyDocument } from './document.ts';

/** The newest is in force. Going back adds a version, so none is ever changed. */
export const policyVersions = pgTable('policy_versions', {
  version: integer().primaryKey(),
  policy: json().$type<PolicyDocument>().notNull(),
  author: text().notNull(),
  createdAt: time('created_at').notNull(),
});
