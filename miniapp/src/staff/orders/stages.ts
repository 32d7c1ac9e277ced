import type { OrderSummary } from '../../api/types.ts';

export const stages = ['unpaid', 'new', 'preparing', 'ready'] as const;
export type Stage = (typeof stages)[number];

const statusesAt: Record<Stage, OrderSummary['status'][]> = {
  unpaid: ['awaiting_payment', 'processing'],
  new: ['confirmed'],
  preparing: ['preparing'],
  ready: ['ready', 'shipped'],
};

const dueAt = ({ fulfilment, createdAt }: OrderSummary) => fulfilment.at ?? createdAt;

/** A stage's orders, the most urgent first. */
export const ordersAt = (stage: Stage, orders: OrderSummary[]) =>
  orders
    .filter(({ status }) => statusesAt[stage].includes(status))
    .sort((a, b) => dueAt(a) - dueAt(b) || a.number - b.number);

/** The usual next step, as a list of one. An order that is being paid online has none: its payment moves it. */
export function nextStep({ status, method, actions }: OrderSummary) {
  if (status === 'awaiting_payment' && method !== 'transfer') return [];
  return actions.filter((action) => action !== 'cancel').slice(0, 1);
}
