import type { Cart } from '../chat/api.ts';
import { itemLine, totals, warning } from '../chat/bill.ts';
import { button, primary, toMenu, toProduct } from '../chat/buttons.ts';
import { getCart } from '../chat/requests.ts';
import { edit, remove, replace, type Screen } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import { fingerprint } from '../chat/taps.ts';
import { bold, clip, italic, lines, paragraphs } from '../chat/text.ts';

/** With each line clipped, this keeps the cart to one message, which can then be redrawn. */
const mostLines = 20;
const longestLine = 160;

type Item = { variant: number; extras: string[] };

const partsOf = (cart: Cart) => [cart, cart.digital].flatMap((part) => (part?.lines.length ? part : []));

export const linesOf = (cart: Cart) =>
  partsOf(cart).flatMap((part) => part.lines.map((line) => ({ ...line, currency: part.currency })));

/** Stars are never added to money. */
export const cartTotal = ({ money }: Talk, cart: Cart) =>
  partsOf(cart)
    .map(({ total, currency }) => money(total, currency))
    .join(' + ');

export const setQuantity = ({ api }: Talk, { variant, extras }: Item, quantity: number) =>
  api.cart.items[':variantId'].$put({ param: { variantId: String(variant) }, json: { quantity, extras } });

const keyOf = ({ variant, extras }: Item) => fingerprint([variant, extras]);

function cartScreen(talk: Talk, cart: Cart): Screen {
  const { t } = talk;
  const all = linesOf(cart);
  const [part, second] = partsOf(cart);
  if (!part) return { text: paragraphs(bold(t('cart.title')), t('cart.empty')), buttons: [[toMenu(talk)]] };
  // A line that stands in the way of ordering must be within reach.
  const shown = all.filter(({ problem }, at) => problem || at >= all.length - mostLines).slice(0, mostLines);
  const items = shown.map((line) =>
    clip(lines(itemLine(talk, line, line.currency), warning(line.problem)), longestLine),
  );
  const hidden = all.length - shown.length;
  return {
    text: paragraphs(
      bold(t('cart.title')),
      lines(...items, hidden > 0 && italic(t('cart.moreLines', { more: hidden }))),
      second
        ? paragraphs(bold(`${t('common:total')}: ${cartTotal(talk, cart)}`), italic(t('cart.twoOrders')))
        : totals(talk, part, cart.choices.coupon),
    ),
    buttons: [
      ...shown.map((line) => [
        button(line.quantity > 1 ? '−' : '✕', 'line', keyOf(line), line.quantity - 1),
        toProduct(line.title, line.product, line.variant),
        button('+', 'line', keyOf(line), line.quantity + 1),
      ]),
      [toMenu(talk), primary(button(t('cart.checkout'), 'checkout'))],
    ],
  };
}

const currentCart = async (talk: Talk) => cartScreen(talk, await getCart(talk));

/** The message that shows the cart becomes the live one, in place of any before it. */
export async function showCart(talk: Talk) {
  const { contact } = talk;
  const cartMessage = await replace(talk, await currentCart(talk));
  if (cartMessage === contact.cartMessage) return;
  await talk.chat.note(contact, { cartMessage });
  if (contact.cartMessage !== null) await remove(talk, contact.cartMessage);
}

export async function redrawCart(talk: Talk) {
  const { cartMessage } = talk.contact;
  if (cartMessage !== null) await edit(talk, cartMessage, await currentCart(talk));
}

export const cart = {
  commands: { cart: showCart },
  taps: {
    cart: showCart,
    async line(talk, key, quantity) {
      const line = linesOf(await getCart(talk)).find((other) => keyOf(other) === key);
      if (line) await attempt(talk, setQuantity(talk, line, quantity));
      await showCart(talk);
    },
  },
  notices: { cart: redrawCart },
} satisfies Feature;
