import { shorten } from '@tillroll/shared';
import type { InlineKeyboardButton } from 'grammy/types';
import { appUrl } from './menus.ts';
import type { Talk } from './talk.ts';
import { packTap, type Taps } from './taps.ts';

export type Button = InlineKeyboardButton;

/** Missing buttons and empty rows are left out, so a condition can stand in a row. */
export type Rows = (Button | false | null | undefined | '')[][];

export const button = <Name extends keyof Taps>(text: string, name: Name, ...args: Taps[Name]): Button => ({
  text,
  callback_data: packTap(name, args),
});

export const toMenu = ({ t }: Talk) => button(t('menu.button'), 'menu', 0);

export const toCart = ({ t }: Talk) => button(t('cart.button'), 'cart');

export const toProduct = (text: string, id: number, variant = 0) => button(text, 'see', id, variant, '', 0, 0);

export const ticked = (label: string, chosen: boolean) => (chosen ? `✓ ${label}` : label);

/** Colours the one button that moves things on. */
export const primary = (plain: Button): Button => ({ ...plain, style: 'primary' });

/** Opens the Mini App, if the shop has one. */
export const appButton = ({ publicUrl }: { publicUrl?: string }, text: string, query?: string) =>
  publicUrl ? { text, web_app: { url: appUrl(publicUrl, query) } } : undefined;

export const inRowsOf = (size: number, buttons: Button[]) =>
  Array.from({ length: Math.ceil(buttons.length / size) }, (_, row) => buttons.slice(row * size, (row + 1) * size));

/** As many to a row as a phone can show without cutting their labels. */
export function grid(buttons: Button[]) {
  const longest = Math.max(...buttons.map(({ text }) => text.length));
  return inRowsOf(longest <= 10 && buttons.length !== 4 ? 3 : longest <= 18 ? 2 : 1, buttons);
}

/** One page of a long list, and the arrows to its neighbours. */
export function paged<Item>(items: Item[], page: number, turn: (label: string, page: number) => Button) {
  const size = 24;
  return {
    shown: items.slice(page * size, (page + 1) * size),
    arrows: [page > 0 && turn('‹', page - 1), items.length > (page + 1) * size && turn('›', page + 1)],
  };
}

/** Telegram refuses a whole message for one button whose data is too long. */
const fits = (one: Button) => !('callback_data' in one) || one.callback_data.length <= 64;

export const keyboardOf = (rows: Rows = []) => ({
  inline_keyboard: rows
    .map((row) => row.flatMap((one) => (one && fits(one) ? { ...one, text: shorten(one.text, 64) } : [])))
    .filter((row) => row.length > 0),
});
