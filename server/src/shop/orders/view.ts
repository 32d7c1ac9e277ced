import { z } from 'zod';
import type { Gate } from '../../runtime/index.ts';
import { can, type Person, senderOf } from '../access.ts';
import { disputedAmong } from '../attention/raise.ts';
import { Fulfilment, PricedOrder, pricedIn } from '../carts/quote.ts';
import { Methods, reasonFor } from '../carts/view.ts';
import { attemptsOf, isDelayed } from '../payments/attempts.ts';
import { ledgerOf, owesRefund } from '../payments/bills.ts';
import { Method } from '../payments/method.ts';
import { methodsFor } from '../payments/providers/index.ts';
import { reveal } from '../personal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Reason } from '../texts.ts';
import type { Order } from './order.ts';
import { Ending, Status, withStaff } from './status.ts';

const words = z.string().nullable();

export const Step = z.enum(['accept', 'ready', 'ship', 'done', 'cancel']);

export const OrderSummary = PricedOrder.extend({
  id: z.string(),
  number: z.int(),
  status: Status,
  ending: Ending.nullable(),
  paid: z.boolean(),
  /** Paid with test keys: no money came. */
  test: z.boolean(),
  /** A dispute keeps it from being fulfilled. Only staff who fulfil orders are told. */
  held: z.boolean(),
  currency: z.string(),
  method: Method,
  coupon: words,
  fulfilment: z.object({
    type: Fulfilment,
    at: z.int().nullable(),
    zone: words,
    address: words,
    postcode: words,
    phone: words,
    tracking: words,
  }),
  name: words,
  note: words,
  createdAt: z.int(),
  expiresAt: z.int(),
  /** What the reader can do with it now. `collect` records cash or a transfer. */
  actions: z.array(z.enum([...Step.options, 'collect'])),
}).meta({ id: 'OrderSummary' });

export const OrderView = OrderSummary.extend({
  /** Whether the reader is its customer. The ways to pay are only theirs to see. */
  mine: z.boolean(),
  /** Stripe's Checkout page or a Telegram invoice link, while it can be paid. */
  paymentUrl: words,
  /** The link is on its way. */
  preparingPayment: z.boolean(),
  /** Why the chosen method cannot be used, or why its link is late. */
  paymentProblem: Reason.nullable(),
  transfer: z.object({ instructions: z.string(), qr: words }).nullable(),
  /** The methods to retry with or switch to. */
  methods: Methods,
  refunded: z.int(),
}).meta({ id: 'Order' });

/** Whether the policy lets the reader take a step, or ask to. An order that waits is in the state of its status. */
function permitted(
  gate: Gate,
  person: Person,
  { id, status, customer }: Order,
  action: z.infer<typeof Step> | 'collect',
) {
  const asks = (tool: string, args: Record<string, unknown>, context = {}) =>
    gate.decide({ ...senderOf(person, 'view'), tool, args }, context).effect !== 'deny';
  if (action === 'collect')
    return ['cash', 'transfer'].some((method) => asks('charge.recordByHand', { order: id, method }));
  const context = { flow: 'order', starter: customer, state: status, requester: null };
  return asks(`order:${action}`, action === 'ship' ? { tracking: null } : {}, context);
}

/** `owesNothing` says that a paid order has nothing left to refund, as after a lost dispute. */
function actionsFor(
  gate: Gate,
  person: Person,
  order: Order,
  { owesNothing, held }: { owesNothing: boolean; held: boolean },
) {
  const { status, fulfilment, paidAt, customer, priced, currency } = order;
  const staff = can(person, 'fulfil');
  const moves = staff && !held;
  const paid = paidAt !== null;
  const working = withStaff.includes(status);
  const early = status === 'confirmed' || status === 'preparing';
  const open = working || status === 'awaiting_payment' || status === 'processing';
  const ownToCancel = customer === person.id && (status === 'awaiting_payment' || status === 'confirmed');
  const possible = {
    accept: moves && status === 'confirmed',
    ready: moves && early && fulfilment === 'pickup',
    ship: moves && early && fulfilment === 'delivery',
    collect: staff && open && !paid && currency !== 'XTR' && status !== 'processing',
    done: moves && working && paid,
    cancel: (staff || ownToCancel) && open && (!paid || priced.total === 0 || (staff && owesNothing)),
  };
  return OrderSummary.shape.actions.element.options.filter(
    (action) => possible[action] && permitted(gate, person, order, action),
  );
}

export async function summarise(
  shop: Shop,
  person: Person,
  rows: Order[],
  owingNothing: string[],
): Promise<z.infer<typeof OrderSummary>[]> {
  const open = await reveal(
    shop,
    (person.inGroup ? [] : rows).flatMap(({ name, address, postcode, phone, note, tracking }) => [
      name,
      address,
      postcode,
      phone,
      note,
      tracking,
    ]),
  );
  const working = can(person, 'fulfil') ? rows.flatMap(({ id, status }) => (withStaff.includes(status) ? id : [])) : [];
  const [gate, disputed] = await Promise.all([shop.runtime.gate(), disputedAmong(shop.db, working)]);
  return rows.map((order) => {
    const { id, number, status, ending, test, currency, method, coupon, createdAt, expiresAt, zone } = order;
    const held = disputed.includes(id);
    // An accountant reads what a receipt prints, and not where to find the customer.
    const contact = order.customer === person.id || can(person, 'fulfil') ? open : () => null;
    return {
      ...{
        id,
        number,
        status,
        ending,
        test,
        currency,
        method,
        coupon,
        createdAt,
        expiresAt,
        ...pricedIn(order.priced, person.language),
      },
      paid: order.paidAt !== null,
      held,
      fulfilment: {
        type: order.fulfilment,
        at: order.pickupAt,
        zone,
        address: contact(order.address),
        postcode: contact(order.postcode),
        phone: contact(order.phone),
        tracking: contact(order.tracking),
      },
      name: open(order.name),
      note: open(order.note),
      actions: actionsFor(gate, person, order, { owesNothing: owingNothing.includes(id), held }),
    };
  });
}

async function waysToPay(shop: Shop, person: Person, order: Order) {
  const [attempts, settings] = await Promise.all([attemptsOf(shop.db, order.id), readSettings(shop.db)]);
  const attempt = attempts.at(-1)?.sale.method === order.method ? attempts.at(-1) : undefined;
  const methods = methodsFor(shop, settings, { total: order.priced.total, currency: order.currency });
  const problem = attempt && isDelayed(attempt, shop.now()) ? 'provider_slow' : attempt?.problem;
  return {
    paymentUrl: attempt?.status === 'open' && !attempt.stopped ? attempt.url : null,
    preparingPayment: attempt?.status === 'queued' || attempt?.status === 'preparing',
    paymentProblem: problem ? shop.texts.explain(person.language, { code: problem }) : null,
    transfer:
      order.method === 'transfer' && settings.transfer
        ? { instructions: settings.transfer, qr: settings.transferQr }
        : null,
    methods: methods.map(({ method, problem }) => ({ method, problem: reasonFor(shop.texts, person, problem) })),
  };
}

const noWayToPay = { paymentUrl: null, preparingPayment: false, paymentProblem: null, transfer: null, methods: [] };

export async function viewOrder(shop: Shop, person: Person, order: Order): Promise<z.infer<typeof OrderView>> {
  const mine = order.customer === person.id;
  const ledger = order.paidAt === null ? undefined : await ledgerOf(shop.db, order.id);
  const [[summary], ways] = await Promise.all([
    summarise(shop, person, [order], ledger && !owesRefund(ledger) ? [order.id] : []),
    mine && order.status === 'awaiting_payment' ? waysToPay(shop, person, order) : noWayToPay,
  ]);
  if (!summary) throw new Error('An order has no summary');
  return { ...summary, ...ways, mine, refunded: ledger?.refunded ?? 0 };
}
