import { isDeepStrictEqual } from 'node:util';
import { fewUnits, inStock, offered, shorten } from '@tillroll/shared';
import { type Cart, read } from '../chat/api.ts';
import { appButton, button, grid, paged, primary, type Rows } from '../chat/buttons.ts';
import { can, getCart, getProduct } from '../chat/requests.ts';
import { show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk, toast } from '../chat/talk.ts';
import { bold, dotted, italic, lines, paragraphs, struck, words } from '../chat/text.ts';
import { cartTotal, linesOf, setQuantity } from './cart.ts';
import { type Choice, extrasPrice, type Picker, packExtras, pickedIn, pickersOf, unpackExtras } from './choice.ts';
import { listButton } from './menu.ts';

/** A picker with more entries folds into one button. */
const mostUnfolded = 6;

const see = (label: string, choice: Choice, open = 0, page = 0) =>
  button(label, 'see', choice.product.id, choice.variant.id, packExtras(choice), open, page);

async function load(talk: Talk, id: number, variantId: number, packed: string) {
  const product = await getProduct(talk, id);
  const variant = product.variants.find((other) => other.id === variantId) ?? offered(product.variants)[0];
  if (!variant) throw new Error('A product on sale has no variant');
  return { product, variant, extras: unpackExtras(product, packed) };
}

function entryButton({ money }: Talk, entry: Picker['entries'][number], open = 0, page = 0) {
  const { title, picked, soldOut, price, leadsTo } = entry;
  const label = [picked && '✓', soldOut && '🚫', title, price && `+${money(price, leadsTo.product.currency)}`];
  return see(label.filter(Boolean).join(' '), leadsTo, open, page);
}

/** `open` counts the pickers from 1. */
function pickerRows(talk: Talk, choice: Choice, picker: Picker, open: number): Rows {
  if (picker.entries.length > mostUnfolded) return [[see(`${picker.title} ▾`, choice, open)]];
  return grid(picker.entries.map((entry) => entryButton(talk, entry)));
}

function unfoldedRows(talk: Talk, choice: Choice, picker: Picker, open: number, page: number): Rows {
  const { shown, arrows } = paged(picker.entries, page, (label, to) => see(label, choice, open, to));
  const entries = shown.map((entry) =>
    picker.max > 1 ? entryButton(talk, entry, open, page) : entryButton(talk, entry),
  );
  return [...grid(entries), arrows, [primary(see(talk.t('product.picked'), choice))]];
}

function buyRow({ t, money }: Talk, choice: Choice, cart: Cart) {
  const { product, variant, extras } = choice;
  const inCart = linesOf(cart).find(
    (line) => line.variant === variant.id && isDeepStrictEqual(line.extras.toSorted(), extras.toSorted()),
  );
  const put = (label: string, quantity: number) =>
    button(label, 'put', product.id, variant.id, packExtras(choice), quantity);
  if (inCart) {
    const { quantity } = inCart;
    return [put('−', quantity - 1), button(t('product.inCart', { quantity }), 'cart'), put('+', quantity + 1)];
  }
  const price = money(variant.price + extrasPrice(choice), product.currency);
  return inStock(variant) ? [primary(put(t('product.add', { price }), 1))] : [];
}

function describe({ t, money }: Talk, choice: Choice) {
  const { product, variant } = choice;
  const { price, compareAt, available } = variant;
  const { options, extras } = pickersOf(choice);
  const rule = ({ min, max }: Picker) =>
    t(min === 0 ? 'product.upTo' : min === max ? 'product.exactly' : 'product.between', { min, max });
  const heading = dotted(
    bold(product.title),
    words(money(price, product.currency), (compareAt ?? 0) > price && struck(money(compareAt ?? 0, product.currency))),
  );
  const facts = lines(
    ...options.map((picker) => `${picker.title}: ${pickedIn(picker)}`),
    ...extras.map((picker) => words(`${picker.title}:`, pickedIn(picker).join(', '), italic(`(${rule(picker)})`))),
    available === 0 && bold(`🚫 ${t('common:soldOut')}`),
    available !== null && available > 0 && available <= fewUnits && italic(t('product.left', { available })),
  );
  // The description gives way, so that a caption always has room for what was picked.
  const room = Math.max(100, 1000 - heading.text.length - facts.text.length);
  return paragraphs(heading, shorten(product.description, room), facts);
}

async function shareButton({ api, t }: Talk, { product }: Choice) {
  const { link } = await read(api.products[':id'].link.$get({ param: { id: String(product.id) } }));
  return { text: t('product.share'), url: `https://t.me/share/url?url=${encodeURIComponent(link)}` };
}

/** The switches that staff see: one for the variant on the card, and one for the whole product. */
async function soldOutRows(talk: Talk, { product, variant }: Choice): Promise<Rows> {
  if (!(await can(talk, 'fulfil'))) return [];
  const flip = (scope: 'one' | 'all', soldOut: boolean) => [
    button(
      talk.t(`stock.${soldOut ? 'resume' : 'stop'}.${scope}`),
      'soldOut',
      product.id,
      variant.id,
      scope,
      soldOut ? 'no' : 'yes',
    ),
  ];
  const allSoldOut = product.variants.every(({ soldOut }) => soldOut);
  return [flip('one', variant.soldOut), product.variants.length > 1 ? flip('all', allSoldOut) : []];
}

async function draw(talk: Talk, choice: Choice, open = 0, page = 0) {
  const { t } = talk;
  const { product, variant } = choice;
  const [cart, share, forStaff] = await Promise.all([
    getCart(talk),
    shareButton(talk, choice),
    soldOutRows(talk, choice),
  ]);
  const { options, extras } = pickersOf(choice);
  const pickers = [...options, ...extras];
  const unfolded = pickers[open - 1];
  const cartButton = button(dotted(t('cart.button'), cartTotal(talk, cart)).text, 'cart');
  await show(talk, {
    text: describe(talk, choice),
    picture: variant.picture ?? product.pictures[0],
    buttons: unfolded
      ? unfoldedRows(talk, choice, unfolded, open, page)
      : [
          ...pickers.flatMap((picker, at) => pickerRows(talk, choice, picker, at + 1)),
          buyRow(talk, choice, cart),
          [listButton(t('back'), product.category), cartButton],
          [appButton(talk, t('app.show'), `?product=${product.id}`)],
          [share],
          ...forStaff,
        ],
  });
}

export const showProduct = async (talk: Talk, id: number, variant = 0, extras = '', open = 0, page = 0) =>
  draw(talk, await load(talk, id, variant, extras), open, page);

export const product = {
  taps: {
    see: showProduct,
    async put(talk, id, variant, extras, quantity) {
      const choice = await load(talk, id, variant, extras);
      const unfinished = pickersOf(choice).extras.find((picker) => pickedIn(picker).length < picker.min);
      if (unfinished) toast(talk, talk.t('product.chooseFirst', { title: unfinished.title }), true);
      else await attempt(talk, setQuantity(talk, { variant, extras: choice.extras }, quantity));
      // A refusal usually means that the stock has changed, so the product is read again.
      await showProduct(talk, id, variant, extras);
    },
  },
} satisfies Feature;
