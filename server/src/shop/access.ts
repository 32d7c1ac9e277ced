import { z } from 'zod';
import type { Rule, Sender } from '../runtime/index.ts';

export const Role = z.enum(['customer', 'staff', 'manager', 'accountant', 'owner']);
export type Role = z.infer<typeof Role>;

/** The role of an owner's flow. Shipped flows have the role `flow`, and the owner's policy does not cover them. */
export const ownFlowRole = 'own_flow';

export const Right = z.enum([
  'orders',
  'fulfil',
  'refund',
  'catalog',
  'broadcast',
  'books',
  'customers',
  'inspect',
  'own',
]);
export type Right = z.infer<typeof Right>;

/** Who may do what. Routes scope their reads by this table, and the policy's rules are written from it. */
export const rolesWith: Record<Right, Role[]> = {
  /** See every order. */
  orders: ['staff', 'manager', 'accountant', 'owner'],
  /** Move orders along, take cash, mark items sold out. */
  fulfil: ['staff', 'manager', 'owner'],
  /** Settle what needs attention, approve, and refund unless the owner's policy says otherwise. */
  refund: ['manager', 'owner'],
  /** Change products, prices and coupons. */
  catalog: ['manager', 'owner'],
  /** Write to every customer at once. */
  broadcast: ['manager', 'owner'],
  /** Read everybody's documents. */
  books: ['manager', 'accountant', 'owner'],
  /** Look customers up, and block them. */
  customers: ['manager', 'owner'],
  /** Read every session's journal, which holds references in place of personal data. */
  inspect: ['manager', 'owner'],
  /** Change settings and people; export and erase customers. */
  own: ['owner'],
};

export interface Person {
  id: string;
  role: Role;
  language: string;
  /** The answer will be shown in the staff group, so it must hold no personal data. */
  inGroup?: true;
}

export const can = ({ role }: Person, right: Right) => rolesWith[right].includes(role);

export const senderOf = ({ id, role }: Pick<Person, 'id' | 'role'>, cause: string): Sender => ({
  actor: { role, id },
  cause,
  origins: [role === 'customer' ? 'customer' : 'staff'],
});

/** A language model that acts for a person: it has their rights, and they confirm each change before it is made. */
export const modelFor = (person: Pick<Person, 'id' | 'role'>, cause: string): Sender => ({
  ...senderOf(person, cause),
  origins: ['model'],
});

/** Whoever runs the `tillroll` command holds the master key, and so has an owner's rights. */
export const operator = senderOf({ role: 'owner', id: 'operator' }, 'command');

export const providerSender = (id: 'stripe' | 'telegram', cause: string): Sender => ({
  actor: { role: 'provider', id },
  cause,
  origins: ['provider'],
});

export const allow = (id: string, tools: string[], when: string): Rule => ({ id, tools, when, effect: 'allow' });

/** CEL that holds when the actor has a right. */
export const has = (right: Right) => `actor.role in ${JSON.stringify(rolesWith[right])}`;

/** CEL that holds when no language model had a hand in the call. */
export const byPerson = '!("model" in origins)';
