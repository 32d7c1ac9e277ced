import type { Refusal } from '@tillroll/shared';
import { type Client, type Order, refused } from './client.ts';
import type { Dice } from './dice.ts';
import type { Stage } from './stage.ts';

type Summary = Pick<Order, 'id' | 'total' | 'method' | 'actions' | 'status'>;

/** Staff take cash only if the shop accepts it. A transfer has arrived whatever the shop says, so it is surplus. */
export async function collect({ diary }: Stage, { send }: Client, order: Summary, method: 'cash' | 'transfer') {
  const record = (surplus: boolean) => send('POST', `/staff/orders/${order.id}/charges`, { method, surplus });
  const recorded = (await record(false).catch(refused)) ?? (method === 'transfer' && (await record(true)));
  if (recorded) diary.taken.push({ order: order.id, method, amount: order.total });
}

async function refund({ diary }: Stage, { send }: Client, dice: Dice, order: Order) {
  const requests = {
    whole: { all: true },
    line: { lines: [{ index: dice.between(0, order.lines.length - 1), quantity: 1 }] },
    amount: { amount: dice.between(1, order.total) },
  };
  const kind = order.method === 'stars' ? 'whole' : dice.weighted({ whole: 1, line: 1, amount: 1 });
  const restock = dice.chance(0.5);
  const asked = await send<{ id: string; amount: number }>('POST', `/staff/orders/${order.id}/refunds`, {
    what: requests[kind],
    restock,
  }).catch(refused);
  diary.count('Staff', asked ? `${kind} refund` : 'refund refused');
  if (!asked) return;
  diary.refundsAsked.push(asked);
  if (restock) diary.restocked.add(order.id);
  if (order.method !== 'stripe' && order.method !== 'stars')
    diary.handedBack.push({ order: order.id, amount: asked.amount });
}

/** What staff do with a paid order: hand it over, refund it, or both at once. */
export async function serve(stage: Stage, dice: Dice, order: Order) {
  const { staff, diary } = stage;
  async function fulfil() {
    if (order.fulfilment.type === 'digital') return;
    for (const step of ['accept', order.fulfilment.type === 'pickup' ? 'ready' : 'ship', 'done'])
      await staff[0].step(order.id, step);
    diary.count('Staff', 'fulfilment');
  }
  const refunders = staff.slice(0, Number(dice.weighted({ 0: 6, 1: 2, 2: 2 })));
  if (refunders.length === 2) diary.count('Staff', 'two refunding at once');
  await Promise.all([fulfil(), ...refunders.map((member) => refund(stage, member, dice, order))]);
}

/** An item that turns out settled when a press is repeated was settled by the press whose answer was lost. */
const wasPressed = ({ code, detail }: Refusal) => code === 'not_allowed_now' && detail.repeated === true;

/** Presses the buttons of whatever needs attention, except open disputes, which are the bank's to close. */
export async function pressButtons({ staff: [{ send }], diary }: Stage, dice: Dice) {
  type Item = { id: number; kind: string; order: string; amount: number; actions: string[] };
  const { items } = await send<{ items: Item[] }>('GET', '/staff/attention');
  for (const { id, kind, order, amount, actions } of items.filter(({ kind }) => kind !== 'dispute')) {
    const press = (button: string) =>
      send('POST', `/staff/attention/${id}/${button}`).then(
        () => true,
        (error) => refused(error) ?? wasPressed(error),
      );
    const remedies = actions.filter((action) => action === 'retry' || action === 'refunded');
    const button = remedies.length > 0 ? dice.pick(remedies) : 'dismiss';
    const worked = await press(button);
    if (!worked) await press('dismiss');
    else if (button === 'refunded') diary.handedBack.push({ order, amount });
    diary.count('Buttons', `${kind} ${worked ? button : 'dismiss'}`);
  }
}

/** Ends the orders that wait for staff. In a patient run, those that wait for an online payment must end unaided. */
export async function closeOrders({ staff: [{ send, step }], plan }: Stage) {
  // An order that was once to be paid by transfer or in cash keeps that deadline, which is days away.
  const expiresSoon = async (id: string) => (await send<Order>('GET', `/orders/${id}`)).expiresAt < Date.now() + 60_000;
  for (let query: string | undefined = ''; query !== undefined; ) {
    const page: { items: Summary[]; next: string | null } = await send('GET', `/staff/orders?show=open${query}`);
    for (const { id, status, actions } of page.items) {
      const leftToExpire = plan.patient && status === 'awaiting_payment' && (await expiresSoon(id));
      if (actions.includes('done')) await step(id, 'done');
      else if (status !== 'processing' && !leftToExpire) await step(id, 'cancel');
    }
    query = page.next ? `&cursor=${page.next}` : undefined;
  }
}
