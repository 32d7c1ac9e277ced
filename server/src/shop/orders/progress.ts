import { z } from 'zod';
import { localTool, reference } from '../../runtime/index.ts';
import { isDisputed } from '../attention/raise.ts';
import { releaseStock, returnStock, sellStock, showKeys } from '../catalog/stock.ts';
import { releaseCoupon } from '../coupons/coupons.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { attemptsOf, stopAttempts } from '../payments/attempts.ts';
import { chargesOf, closeBill, ledgerOf, owesRefund } from '../payments/bills.ts';
import { refusal } from '../refusal.ts';
import { releaseSlot } from '../schedule/slots.ts';
import { asUnits, lockOrder, updateOrder } from './order.ts';
import { Ending, Status, withStaff } from './status.ts';

/** Enters a paid order in the books: its stock is sold, and it goes to staff or, if digital, to the buyer. */
export const book = localTool({
  name: 'order.book',
  input: z.object({ order: z.string() }),
  output: Status,
  async run({ order: id }, context) {
    const { db, now } = context;
    const [{ order }, charges] = await Promise.all([lockOrder(db, id), chargesOf(db, id)]);
    const { method, test } = charges.find(({ surplus }) => surplus === null) ?? order;
    const digital = order.fulfilment === 'digital';
    const isNew = !withStaff.includes(order.status);
    const counter = order.fulfilment === 'counter';
    const status = digital || counter ? 'done' : isNew ? 'confirmed' : order.status;
    // Staff who expect cash must hear that the order was paid another way after all.
    const isNewsToStaff = !counter && (isNew || method !== order.method);
    await Promise.all([
      updateOrder(context, order, { status, method, test, paidAt: now, confirmedAt: order.confirmedAt ?? now }),
      !counter && tell(context, order.customer, { key: 'paid', order: id }),
      digital && showKeys(db, id),
      digital && tell(context, order.customer, { key: 'goods', order: id }),
      isNewsToStaff && tellStaff(context, 'fulfil', { key: 'staff_order', order: id }),
      sellStock(context, asUnits(order, order.units)),
    ]);
    return status;
  },
});

export const move = localTool({
  name: 'order.move',
  input: z.object({ order: z.string(), status: Status, tracking: reference.nullable() }),
  output: Status,
  async run({ order: id, status, tracking }, context) {
    const { order } = await lockOrder(context.db, id);
    if (withStaff.includes(order.status) && (await isDisputed(context.db, id))) throw refusal('order_disputed');
    const confirmed = status === 'confirmed';
    await Promise.all([
      updateOrder(context, order, { status, tracking, ...(confirmed && { confirmedAt: context.now }) }),
      tell(context, order.customer, { key: 'status', order: id, status }),
      confirmed && tellStaff(context, 'fulfil', { key: 'staff_order', order: id }),
    ]);
    return status;
  },
});

/** Ends an order unfulfilled. Money that arrives after this is surplus, and goes back by itself. */
export const close = localTool({
  name: 'order.close',
  input: z.object({ order: z.string(), ending: Ending }),
  output: nothing,
  async run({ order: id, ending }, context) {
    const { db } = context;
    const { bill, order } = await lockOrder(db, id);
    const units = asUnits(order, order.units);
    if (bill.status === 'open') {
      await closeBill(db, id, 'void');
      await stopAttempts(context, await attemptsOf(db, id));
      await releaseStock(context, id, units);
    } else if (order.paidAt === null || owesRefund(await ledgerOf(db, id))) throw refusal('refund_first');
    // A refund says for itself whether its goods go back on the shelf. A free order has none to say so.
    else if (bill.amount === 0) await returnStock(context, units);

    if (order.coupon !== null) await releaseCoupon(db, id);
    if (order.pickupAt !== null) await releaseSlot(db, id);
    const status = ending === 'expired' ? 'expired' : 'cancelled';
    await updateOrder(context, order, { status, ending });
    await tell(context, order.customer, { key: 'status', order: id, status });
    if (withStaff.includes(order.status)) await tellStaff(context, 'fulfil', { key: 'staff_order', order: id });
    return null;
  },
});
