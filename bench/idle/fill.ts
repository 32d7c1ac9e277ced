import type { Sandbox } from '@tillroll/sandbox';
import { signIn } from '../chaos/client.ts';
import { addProduct } from '../chaos/furnish.ts';

const atOnce = 16;
const price = 900;

/** Signs people in, which leaves each a waiting session. One in a hundred also has an order that waits on a timer. */
export async function fill(
  { url, ownerLink }: { url: string; ownerLink: string | null },
  { telegram }: Pick<Sandbox, 'telegram'>,
  people: number,
) {
  const newcomer = (number: number) => signIn(url, telegram.user({ id: 7_400_000_000 + number, first_name: 'Guest' }));
  const owner = await newcomer(0);
  await owner.send('POST', '/me/invitation', { token: ownerLink?.split('start=join-')[1] });
  await owner.send('PUT', '/staff/currency', { currency: 'USD' });
  await owner.send('PATCH', '/staff/settings', { transfer: 'Account 12 34' });
  const { variant } = await addProduct(owner.send, 'Mug', price, null, {});

  let next = 1;
  async function work() {
    for (let number = next++; number <= people; number = next++) {
      const { send } = await newcomer(number);
      if (number % 100 !== 0) continue;
      await send('PUT', `/cart/items/${variant}`, { quantity: 1 });
      await send('POST', '/orders', { method: 'transfer', fulfilment: { type: 'pickup' }, expectedTotal: price });
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
}
