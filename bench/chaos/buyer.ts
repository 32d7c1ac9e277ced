import { setTimeout as pause } from 'node:timers/promises';
import type { z } from 'zod';
import type { CartView } from '../../server/src/shop/carts/view.ts';
import type { Method } from '../../server/src/shop/payments/method.ts';
import { ifStripeAllows } from './banks.ts';
import { type Client, type Order, refused } from './client.ts';
import type { Dice } from './dice.ts';
import { collect } from './staff.ts';
import type { Stage } from './stage.ts';

type Cart = z.infer<typeof CartView>;

const dollarMethods = ['stripe', 'telegram', 'cash', 'transfer'] as const;

const hasLink = (order: Order) => !order.preparingPayment;

/** Orders a cart. A buyer who is too late for a scarce product or a coupon does without. */
async function place({ goods, diary }: Stage, { send }: Client, dice: Dice, method: Method) {
  const { plenty, scarce } = method === 'stars' ? goods.digital : goods.physical;
  const type = method === 'stars' ? 'digital' : dice.pick(['pickup', 'delivery']);
  const extra = dice.pick(scarce).variant;
  const put = (variant: number, quantity: number) => send<Cart>('PUT', `/cart/items/${variant}`, { quantity });
  const choose = (choices: object) => send<Cart>('PATCH', '/cart', choices);

  function order(cart: Cart) {
    const expectedTotal = (type === 'digital' ? cart.digital : cart)?.total;
    return send<{ id: string }>('POST', '/orders', { method, fulfilment: { type }, expectedTotal });
  }

  if (type !== 'digital') await choose({ fulfilment: type, zone: 'town', address: '1 High St', phone: '+15550100' });
  if (dice.chance(0.3)) await choose({ coupon: dice.pick(goods.coupons).code }).catch(refused);
  if (dice.chance(0.6)) await put(extra, dice.between(1, 2)).catch(refused);
  const placed = await order(await put(plenty.variant, method === 'stars' ? 1 : dice.between(1, 3))).catch(refused);
  if (placed) return placed.id;
  diary.count('Buyers', 'refused at checkout');
  await put(extra, 0);
  return (await order(await choose({ coupon: null }))).id;
}

async function pay(stage: Stage, { person }: Client, dice: Dice, order: Order) {
  const { stripe } = stage;
  const { method, paymentUrl } = order;
  if (method === 'cash' || method === 'transfer') return collect(stage, dice.pick(stage.staff), order, method);
  if (!paymentUrl) return;
  if (method === 'stripe') {
    if (dice.chance(0.1)) ifStripeAllows(() => stripe.decline(paymentUrl));
    return void ifStripeAllows(() => stripe.pay(paymentUrl, { delayed: dice.chance(0.12) }));
  }
  for (let tries = 0; tries < 5; tries++) {
    const result = await person.payInvoice(paymentUrl);
    if (result.status === 'paid' || !result.error.includes('in time')) return;
  }
}

/** One buyer's order, from the cart to whatever they do about paying. Returns the order if they meant to pay it. */
export async function buy(stage: Stage, buyer: Client, dice: Dice) {
  const { diary, plan } = stage;
  const method = dice.weighted({ stripe: 8, telegram: 3, stars: 4, cash: 3, transfer: 2 });
  const id = await place(stage, buyer, dice, method);
  diary.placed.push(id);
  diary.count('Orders', method);
  const first = await buyer.watch(id, hasLink);

  const payAs = (order: Order) => pay(stage, buyer, dice, order);
  const cancel = () => buyer.step(id, 'cancel');
  async function switchMethod() {
    const next = method === 'stars' ? method : dice.pick(dollarMethods);
    await buyer.send('PUT', `/orders/${id}/method`, { method: next }).catch(refused);
  }
  const payAnew = async () => payAs(await buyer.watch(id, hasLink));
  const habits = {
    pay: () => payAs(first),
    abandon: async () => {},
    cancel,
    'pay while cancelling': () => Promise.all([cancel(), pause(dice.between(0, 150)).then(() => payAs(first))]),
    'switch method': () => switchMethod().then(payAnew),
    'pay both ways': () => Promise.all([payAs(first), switchMethod().then(payAnew)]),
  };
  const habit = dice.weighted({
    ...{ pay: 28, abandon: plan.patient ? 4 : 0, cancel: 3 },
    ...{ 'pay while cancelling': 3, 'switch method': 4, 'pay both ways': 3 },
  });
  diary.count('Buyers', habit);
  await habits[habit]();
  if (habit === 'abandon' || habit === 'cancel') return undefined;
  return buyer.watch(id, ({ paid, ending }) => paid || ending !== null);
}
