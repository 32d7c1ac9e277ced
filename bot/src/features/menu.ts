import { type Categories, lowestPrice, shorten, titleOf } from '@tillroll/shared';
import { type Product, read } from '../chat/api.ts';
import { button, grid, paged, toCart, toMenu, toProduct } from '../chat/buttons.ts';
import { closedNotice } from '../chat/clock.ts';
import { show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { fingerprint } from '../chat/taps.ts';
import { bold, paragraphs } from '../chat/text.ts';

const pageSize = 8;
const mostFound = 12;
/** How many pages back a button remembers. Beyond that it leads to the first. */
const longestTrail = 4;

export const listButton = (label: string, category: string | null, ...trail: number[]) =>
  button(label, 'list', category === null ? '' : fingerprint(category), ...trail);

function productRow({ t, money }: Talk, { id, title, variants, currency }: Product) {
  const lowest = lowestPrice(variants);
  const price = lowest ? money(lowest.price, currency) : t('common:soldOut');
  return [toProduct(`${shorten(title, 32)} · ${lowest?.varies ? t('menu.from', { price }) : price}`, id)];
}

/** `trail` holds the cursors of the pages up to this one. */
async function showList(talk: Talk, categories: Categories, category: string | null, trail: number[]) {
  const { t } = talk;
  const query = { category: category ?? undefined, cursor: trail.at(-1)?.toString(), limit: String(pageSize) };
  const { items, next } = await read(talk.api.products.$get({ query }));
  const hasMenu = categories.items.length > 0;
  await show(talk, {
    text: paragraphs(
      bold(category ? titleOf(categories, category) : t(hasMenu ? 'menu.all' : 'menu.title')),
      t(items.length > 0 ? 'menu.choose' : 'menu.empty'),
      !hasMenu && (await closedNotice(talk)),
    ),
    buttons: [
      ...items.map((product) => productRow(talk, product)),
      [
        trail.length > 0 && listButton(t('back'), category, ...trail.slice(0, -1)),
        next && listButton(t('more'), category, ...[...trail, Number(next)].slice(-longestTrail)),
      ],
      [hasMenu && toMenu(talk), toCart(talk)],
    ],
  });
}

async function showMenu(talk: Talk, page = 0) {
  const { t } = talk;
  const categories = await read(talk.api.categories.$get());
  if (categories.items.length === 0) return showList(talk, categories, null, []);
  const { shown, arrows } = paged(categories.items, page, (label, to) => button(label, 'menu', to));
  await show(talk, {
    text: paragraphs(bold(t('menu.title')), t('menu.hint'), await closedNotice(talk)),
    buttons: [
      ...grid(shown.map((category) => listButton(titleOf(categories, category), category))),
      arrows,
      [listButton(t('menu.all'), null), toCart(talk)],
    ],
  });
}

export async function search(talk: Talk, typed: string, message?: number) {
  const { t } = talk;
  const query = shorten(typed, 100);
  const { items, next } = await read(talk.api.products.$get({ query: { q: query, limit: String(mostFound) } }));
  await show(talk, {
    text:
      items.length > 0
        ? paragraphs(bold(t('menu.found', { query })), next && t('menu.foundMore'))
        : t('menu.notFound', { query }),
    buttons: [
      ...items.map((product) => productRow(talk, product)),
      [items.length === 0 && button(t('support.forward'), 'forward')],
      [toMenu(talk)],
    ],
    // The quote is how the button later knows what was typed.
    replyTo: items.length === 0 ? message : undefined,
  });
}

export const menu = {
  commands: { menu: (talk) => showMenu(talk) },
  taps: {
    menu: showMenu,
    async list(talk, wanted, ...trail) {
      const categories = await read(talk.api.categories.$get());
      const category = wanted ? categories.items.find((name) => fingerprint(name) === wanted) : null;
      return category === undefined ? showMenu(talk) : showList(talk, categories, category, trail);
    },
  },
} satisfies Feature;
