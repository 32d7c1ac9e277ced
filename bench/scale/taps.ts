import type { Person } from '@tillroll/sandbox';
import { fingerprint, packTap } from '../../bot/src/chat/taps.ts';
import { signIn } from '../chaos/client.ts';
import type { Furnished } from './furnish.ts';
import type { Probe } from './probe.ts';

/** From the tap until the bot has redrawn the message and stopped the button's spinner. */
async function tapProbe(name: string, person: Person, data: string): Promise<Probe> {
  person.say('/help');
  const message = await person.sees('/menu');
  return {
    name: `tap ${name}`,
    async run() {
      if (!(await person.sendCallback(message, data)).answered) throw new Error('The bot did not answer');
    },
  };
}

/** Each customer's tap has a person of its own, who stays within the rate that the bot allows. */
export async function tapProbes({ origin, sandbox, owner, products, ids }: Furnished) {
  const taps = Object.entries({
    menu: packTap('menu', [0]),
    category: packTap('list', [fingerprint('Shelf 7')]),
    product: packTap('see', [products, 0, '', 0, 0]),
    cart: packTap('cart', []),
    checkout: packTap('checkout', []),
    orders: packTap('orders', [0]),
  }).map(async ([name, data], index) => {
    const { send, person } = await signIn(
      origin,
      sandbox.telegram.user({ id: 7_500_000_000 + index, first_name: 'Guest' }),
    );
    await send('PUT', `/cart/items/${ids.variant}`, { quantity: 1 });
    return tapProbe(name, person, data);
  });
  return Promise.all([...taps, tapProbe("staff's queue", owner.person, packTap('queue', [0]))]);
}
