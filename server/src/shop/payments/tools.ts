import { z } from 'zod';
import { type LocalContext, localTool, remoteTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { attemptsOf, findAttempt, isDelayed, moveAttempt, patiently, startAttempt, stopAttempts } from './attempts.ts';
import { announceOrder, lockBill, orderSession } from './bills.ts';
import { Method, Offer, Sale } from './method.ts';
import { isTest, providersOf } from './providers/index.ts';

const payment = z.string();

/** A payment's id starts with its order's. */
const lockBillOf = ({ db }: LocalContext, id: string) => lockBill(db, found(id.split('.')[0]));

const start = localTool({
  name: 'payment.start',
  input: z.object({ payment }),
  output: nothing,
  async run({ payment }, { db }) {
    if (!(await moveAttempt(db, payment, ['queued', 'preparing'], { status: 'preparing' })))
      throw refusal('not_allowed_now');
    return null;
  },
});

const show = localTool({
  name: 'payment.show',
  input: z.object({ payment, offer: Offer }),
  output: nothing,
  async run({ payment, offer }, context) {
    const bill = await lockBillOf(context, payment);
    const checkAt = offer.reference === null ? null : context.now + 1500;
    if (!(await moveAttempt(context.db, payment, ['preparing'], { ...offer, status: 'open', checkAt })))
      throw refusal('not_allowed_now');
    await tell(context, bill.customer, { key: 'payable', order: bill.order });
    announceOrder(context, bill);
    return null;
  },
});

const noteDelay = localTool({
  name: 'payment.noteDelay',
  input: z.object({ payment }),
  output: nothing,
  async run({ payment }, context) {
    const { order } = await lockBillOf(context, payment);
    if (!(await moveAttempt(context.db, payment, ['open'], { status: 'processing' }))) return null;
    await stopAttempts(context, await attemptsOf(context.db, order));
    context.signal({ ...orderSession(order), name: 'processing' });
    return null;
  },
});

const knownProblems = ['amount_too_small', 'amount_too_large', 'amount_out_of_range'];

const close = localTool({
  name: 'payment.close',
  input: z.object({ payment, reason: z.string() }),
  output: nothing,
  async run({ payment, reason }, context) {
    const { db } = context;
    const bill = await lockBillOf(context, payment);
    const refused = !['stopped', 'expired', 'failed'].includes(reason);
    const problem = refused ? (knownProblems.includes(reason) ? 'amount_out_of_range' : 'method_unavailable') : null;
    const closed = await moveAttempt(db, payment, ['preparing', 'open', 'processing'], {
      status: 'closed',
      problem,
      checkAt: null,
    });
    if (!closed) return null;
    const next = (await attemptsOf(db, bill.order)).find(({ status }) => status === 'queued');
    if (next) startAttempt(context, next.sale);
    if (refused && bill.status === 'open') await tell(context, bill.customer, { key: 'payable', order: bill.order });
    // An attempt that the shop stopped or could not open leaves its order free to be paid another way.
    context.signal({
      ...orderSession(bill.order),
      name: 'unpaid',
      data: { reason: closed.stopped || refused ? 'stopped' : reason },
    });
    announceOrder(context, bill);
    return null;
  },
});

/** The order's card in the chat then says why there is no link yet. */
async function redrawOrder({ db, now }: Shop, order: string) {
  const { customer } = await lockBill(db, order);
  await tell({ db, now: now(), publish() {} }, customer, { key: 'payable', order });
}

export function paymentTools(shop: Shop) {
  const online = (method: Method) => found(providersOf(shop)[method].online);
  const offer = remoteTool({
    name: 'payment.offer',
    input: Sale,
    output: Offer,
    origin: 'provider',
    retry: { attempts: 40, longestMs: 30_000 },
    async run(sale, attempt) {
      // The keys may have changed while it waited, and a test payment must never pass for a real one.
      const stored = found(await findAttempt(shop.db, sale.payment));
      if (stored.test !== (await isTest(shop, shop.db, sale.method))) throw refusal('method_unavailable');
      if (isDelayed(stored, shop.now())) await redrawOrder(shop, stored.order);
      return online(sale.method).offer(sale, attempt);
    },
  });
  const withdraw = remoteTool({
    name: 'payment.withdraw',
    input: z.object({ payment, method: Method, reference: z.string().nullable() }),
    output: z.boolean(),
    origin: 'provider',
    retry: patiently,
    run: ({ payment, method, reference }) => online(method).withdraw(payment, reference),
  });
  return [start, offer, show, withdraw, noteDelay, close];
}
