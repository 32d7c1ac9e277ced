import { hash } from 'node:crypto';
import { periodNames, reportFormats, reportIntervals, reportKinds } from '@tillroll/shared';
import { z } from 'zod';

const number = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
const word = z.string().regex(/^[\w.-]*$/);
const method = z.enum(['stripe', 'telegram', 'stars', 'cash', 'transfer']);
const field = z.enum(['address', 'postcode', 'phone', 'coupon', 'note', 'company', 'taxId']);
const step = z.enum(['accept', 'ready', 'ship', 'done', 'cancel']);
const setupStep = z.enum([
  ...(['name', 'currency', 'timezone', 'legalName', 'address', 'taxId', 'contact', 'terms'] as const),
  ...(['hours', 'preparation', 'receiving', 'zone', 'payments', 'keys', 'transfer'] as const),
]);

/**
 * What each button sends back, in Telegram's 64 bytes. A tap may be applied twice, so it says how things should stand
 * and never how they should change. Old buttons stay in chats for good: add to this table, and change nothing in it.
 */
const taps = {
  /** The page of categories. */
  menu: z.tuple([number]),
  /** A category's fingerprint, and the cursors of the pages that led here. */
  list: z.tuple([word], number),
  /** Product, variant (0 for the first), extras, and the picker that is open (0 for none) with its page. */
  see: z.tuple([number, number, word, number, number]),
  /** Product, variant, extras, quantity. */
  put: z.tuple([number, number, word, number]),
  /** Product, the variant on the card, whether that one or all are meant, and whether they are to be sold out. */
  soldOut: z.tuple([number, number, z.enum(['one', 'all']), z.enum(['yes', 'no'])]),
  addProduct: z.tuple([]),
  cart: z.tuple([]),
  /** A cart line's fingerprint and its quantity. */
  line: z.tuple([word, number]),
  checkout: z.tuple([]),
  receive: z.tuple([z.enum(['pickup', 'delivery'])]),
  zones: z.tuple([]),
  zone: z.tuple([word]),
  /** A day, or nothing for the day of the cart's pickup time, and the page of its times. */
  slots: z.tuple([word, number]),
  /** A pickup time, in minutes. */
  slot: z.tuple([number]),
  ask: z.tuple([field]),
  clear: z.tuple([field]),
  /** Method, fulfilment, the total that was shown, the idempotency key, and a pickup's time in minutes (0 for none). */
  place: z.tuple([method, z.enum(['pickup', 'delivery', 'digital']), number, word], number),
  /** The cursor, or 0. */
  orders: z.tuple([number]),
  /** An order's card: as a new message, or in place. */
  order: z.tuple([word, z.enum(['new', 'card', 'methods', 'cancel'])]),
  pay: z.tuple([word, method]),
  cancel: z.tuple([word]),
  reorder: z.tuple([word]),
  again: z.tuple([word, z.enum(['documents', 'goods', 'qr', 'slip'])]),
  language: z.tuple([word]),
  privacy: z.tuple([z.enum(['show', 'export', 'ask', 'erase', 'keep'])]),
  /** Asks for a message to the shop: about an order, or about none. */
  write: z.tuple([word]),
  /** Sends the shop the message that the tapped one quotes. */
  forward: z.tuple([]),
  /** A conversation. */
  reply: z.tuple([word]),
  close: z.tuple([word]),
  /** A flow's question, and the place of a button. */
  choose: z.tuple([number, number]),
  /** Asks for the answer to a flow's question. */
  type: z.tuple([number]),
  /** A flow, the hash of its version, and whether that is approved. */
  review: z.tuple([word, word, z.enum(['y', 'n'])]),
  /** An offer. */
  take: z.tuple([word, method]),
  subscribe: z.tuple([z.enum(['on', 'off'])]),
  checklist: z.tuple([]),
  setup: z.tuple([setupStep]),
  /** Answers a step of the set-up as if the word were typed. */
  answer: z.tuple([setupStep, word]),
  /** A setting, and 1 for on. */
  switch: z.tuple([z.enum(['pickup', 'takeStripe', 'takeTelegram', 'takeStars', 'cash', 'takeTransfer']), number]),
  unzone: z.tuple([word]),
  /** The currency that prices are to be read in. */
  relabel: z.tuple([word]),
  /** 1 to pause, 0 to resume. */
  pause: z.tuple([number]),
  backups: z.tuple([]),
  /** A step of the review after a restore. */
  restoreStep: z.tuple([
    z.enum(['payments', 'orders', 'staff', 'erasures', 'keys', 'sends']),
    z.enum(['show', 'remedy', 'confirm']),
  ]),
  dismissMember: z.tuple([word]),
  restoreDone: z.tuple([]),
  reports: z.tuple([]),
  reportDays: z.tuple([z.enum(reportKinds)]),
  /** With no format, the person is asked for one. */
  report: z.tuple([z.enum(reportKinds), z.enum(periodNames), z.enum([...reportFormats, ''])]),
  reportJob: z.tuple([word, z.enum(['show', 'cancel'])]),
  reportSchedules: z.tuple([z.enum(reportKinds)]),
  /** No format stops it. */
  reportEvery: z.tuple([z.enum(reportKinds), z.enum(reportIntervals), z.enum([...reportFormats, ''])]),
  queue: z.tuple([number]),
  ticket: z.tuple([word, z.enum(['new', 'card', 'collect', 'cancel', 'ship', 'refund'])]),
  step: z.tuple([word, step]),
  collect: z.tuple([word, z.enum(['cash', 'transfer'])]),
  refund: z.tuple([word, z.enum(['restock', 'only'])]),
  attention: z.tuple([]),
  settle: z.tuple([number, z.enum(['retry', 'cancel', 'refunded', 'giveBack', 'dismiss'])]),
  /** The hash of a held call. */
  verdict: z.tuple([word, z.enum(['yes', 'no'])]),
};

export type Taps = { [Name in keyof typeof taps]: z.infer<(typeof taps)[Name]> };

export const packTap = <Name extends keyof Taps>(name: Name, args: Taps[Name]) => [name, ...args].join(':');

const isName = (name: string): name is keyof Taps => Object.hasOwn(taps, name);

export function unpackTap(data: string) {
  const [name = '', ...rest] = data.split(':');
  if (!isName(name)) return undefined;
  const args = taps[name].safeParse(rest).data;
  return args && { name, args };
}

/** Stands in a button for something that may be too long for one, such as a category's name. */
export const fingerprint = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64url').slice(0, 8);
