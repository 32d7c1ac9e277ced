import type { Diary } from '../diary.ts';
import type { Books } from './books.ts';
import { compare, total } from './compare.ts';
import type { Truth } from './truth.ts';

export function judgePayments({ charges, orders }: Books, truth: Truth, { placed }: Diary) {
  const line = ({ charge, amount, currency, order }: Truth['payments'][number]) =>
    `Payment ${charge} of ${amount} ${currency} for order ${order}`;
  const booked = charges.map(({ id, method, ...charge }) => ({
    ...charge,
    charge: method === 'cash' || method === 'transfer' ? method : id,
  }));
  const paying = Map.groupBy(
    charges.filter(({ surplus }) => surplus === null),
    ({ order }) => order,
  );
  return [
    ...compare(
      placed.map((id) => `Order ${id}`),
      orders.map(({ id }) => `Order ${id}`),
    ),
    ...compare(truth.payments.map(line), booked.map(line)),
    ...orders.flatMap(({ id, paidAt, priced }) => {
      const [due, paid] = [paidAt === null ? 0 : priced.total, total(paying.get(id) ?? [])];
      return due === paid ? [] : `Order ${id} counts ${due} as paid, and its charges come to ${paid}`;
    }),
  ];
}

export function judgeRefunds({ refunds, attention }: Books, truth: Truth, { refundsAsked }: Diary) {
  const line = ({ reference, amount, order }: Truth['refunds'][number]) =>
    `Refund ${reference} of ${amount} for order ${order}`;
  const made = refunds
    .filter(({ status }) => status === 'succeeded')
    .map((refund) => ({ ...refund, reference: refund.byHand ? 'by hand' : String(refund.reference) }));
  const byId = new Map(refunds.map((refund) => [refund.id, refund]));
  const asked = new Set(refundsAsked.map(({ id }) => id));
  const raised = new Set(attention.map(({ about }) => about));
  const repeatsFailure = (id: string) => id.endsWith('.2') && byId.get(id.slice(0, -2))?.status === 'failed';
  return [
    ...compare(truth.refunds.map(line), made.map(line)),
    ...[...Map.groupBy(truth.sentToStripe, String)].flatMap(([id, { length }]) => {
      if (length > 1) return `Refund ${id} was made ${length} times at Stripe`;
      return asked.has(id) || byId.get(id)?.surplus || repeatsFailure(id) ? [] : `Nobody asked for refund ${id}`;
    }),
    ...refundsAsked
      .filter(({ id, amount }) => byId.get(id)?.amount !== amount)
      .map(({ id, amount }) => `Staff were promised refund ${id} of ${amount}, which the shop does not have`),
    ...refunds
      .filter(({ id, status }) => status === 'pending' || (status === 'failed' && !raised.has(id)))
      .map(({ id, status }) => `Refund ${id} was left ${status}`),
  ];
}

export function judgeSurplus({ charges, refunds }: Books) {
  return charges
    .filter(({ surplus }) => surplus !== null)
    .flatMap(({ id, amount, surplus }) => {
      const back = total(refunds.filter(({ charge, status }) => charge === id && status === 'succeeded'));
      return back === amount ? [] : `Of the ${surplus} payment ${id} of ${amount}, ${back} went back`;
    });
}

export const judgeDisputes = ({ disputes }: Books, truth: Truth) =>
  compare(
    truth.disputes.map(({ id, amount, order, status }) => `Dispute ${id} of ${amount} for order ${order}, ${status}`),
    disputes.map(({ id, amount, order, stage }) => `Dispute ${id} of ${amount} for order ${order}, ${stage}`),
  );
