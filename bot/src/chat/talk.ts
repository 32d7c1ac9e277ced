import type { Chat, Contact, Notice } from '@tillroll/server';
import { formatMoney, isolate } from '@tillroll/shared';
import type { Api } from 'grammy';
import { LRUCache } from 'lru-cache';
import { connectApi, Problem } from './api.ts';
import type { Command } from './menus.ts';
import type { Taps } from './taps.ts';
import { translator } from './translator.ts';

export interface Wiring {
  telegram: Api;
  chat: Chat;
  publicUrl: string | undefined;
}

/** Only a convenience: without it a picture is uploaded again. */
export const createMemory = () => ({
  fileIds: new LRUCache<string, string>({ max: 10_000 }),
});

interface Tap {
  message: number;
  hasPicture: boolean;
  /** What the person had typed, if the tapped message is a reply to it. */
  quoted?: string;
  /** What Telegram shows over the chat when the tap has been handled. */
  answer?: { text: string; show_alert?: boolean };
}

export type Talk = ReturnType<typeof createTalk>;

/** All that it takes to deal with one update or notice: the person, their language, and the API as them. */
export function createTalk(
  wiring: Wiring & ReturnType<typeof createMemory>,
  contact: Contact,
  cause: string,
  tap?: Tap,
) {
  return {
    ...{ ...wiring, contact, cause, tap },
    ...connectApi(wiring.chat.fetchAs(contact, cause)),
    // Telegram opens a Mini App only from a private chat.
    publicUrl: contact.inGroup ? undefined : wiring.publicUrl,
    t: translator(wiring.chat, contact.language),
    money: (amount: number, currency: string) =>
      isolate(formatMoney(amount, currency, contact.language), contact.language),
  };
}

/** The same talk after the person's language or role has changed. */
export const changed = (talk: Talk, change: Partial<Contact>) =>
  createTalk(talk, { ...talk.contact, ...change }, talk.cause, talk.tap);

export function toast({ tap }: Talk, text: string, alert = false) {
  if (tap) tap.answer = { text, show_alert: alert };
}

/** Makes a change that a tap asked for. If the shop says no the person is told why, and the caller can still redraw. */
export async function attempt<Result>(talk: Talk, change: Promise<Result>) {
  try {
    return await change;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(talk, error.title, true);
    return undefined;
  }
}

export type NoticeOf<Key extends Notice['key']> = Notice & { key: Key };

/** What an open question can be about. */
export type Topic = 'setup' | 'product' | 'cart' | 'support' | 'reply' | 'tracking' | 'flow';

export interface Handlers {
  answers: Record<Topic, (talk: Talk, typed: string, ...details: string[]) => Promise<unknown>>;
  commands: Record<Command, (talk: Talk, argument: string) => Promise<unknown>>;
  taps: { [Name in keyof Taps]: (talk: Talk, ...args: Taps[Name]) => Promise<unknown> };
  notices: { [Key in Notice['key']]: (talk: Talk, notice: NoticeOf<Key>) => Promise<unknown> };
}

/** The commands, taps and notices that one file deals with. */
export type Feature = { [Kind in keyof Handlers]?: Partial<Handlers[Kind]> };
