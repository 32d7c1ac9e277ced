import { packTap } from '../../bot/src/chat/taps.ts';
import { type Client, signIn } from '../chaos/client.ts';
import { addProduct } from '../chaos/furnish.ts';
import { finishOrder, placeOrder } from '../large-shop/buy.ts';
import type { LargeShop } from '../large-shop/index.ts';
import { brandOf } from '../large-shop/products.ts';

/** Does its step's work and times it. */
export type Step = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** Reads one row that never changes, so its time follows the machine and not the shop's growth. */
export const control = 'control';

const regulars = 50;

/** Sets the shop up, and returns one customer's visit. Every other visitor is new, and every other buys. */
export async function prepareVisits({ origin, sandbox, owner, products }: LargeShop) {
  const { variant } = await addProduct(owner.send, 'Plain mug', 900, null, {});

  async function buy(step: Step, buyer: Client) {
    const id = await step('cart and order', () => placeOrder(buyer, variant));
    await step("staff's queue", () => owner.send('GET', '/staff/orders?show=open'));
    await step('payment and hand-over', () => finishOrder(owner, id));
    await step('own orders', () => buyer.send('GET', '/orders'));
    await step('dashboard', () => owner.send('GET', '/staff/dashboard'));
  }

  async function chat(step: Step, { person }: Client) {
    person.say('/help');
    const message = await person.sees('/menu');
    await step('tap in the chat', () => person.sendCallback(message, packTap('menu', [0])));
  }

  return async (number: number, step: Step) => {
    const id = 7_700_000_000 + (number % 2 ? number + 2 * regulars : number % (2 * regulars));
    const person = sandbox.telegram.user({ id, first_name: 'Guest' });
    person.allowWriting();
    const visitor = await step(number % 2 ? 'first sign-in' : 'sign-in', () => signIn(origin, person));
    await using _ = await visitor.listen();
    const get = (name: string, path: string) => step(name, () => visitor.send('GET', path));
    await get('products', `/products?category=Shelf ${number % 50}`);
    await get(control, '/shop');
    await get('search', `/products?q=${brandOf(number % products)}`);
    await get('product', `/products/${1 + (number % products)}`);
    await (number % 4 < 2 ? buy : chat)(step, visitor);
  };
}
