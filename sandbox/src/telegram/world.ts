import { EventEmitter, setMaxListeners } from 'node:events';
import type { User } from 'grammy/types';
import { emptyState, type TelegramState } from './state.ts';

export interface TelegramOptions {
  botToken: string;
  botName?: string;
  now?: () => number;
  state?: TelegramState;
  /** False lets the bot send as fast as it likes. */
  floodControl?: boolean;
}

/** What a test can make go wrong. Assign to a field; it holds until it is assigned again. */
interface Faults {
  /** Every update is delivered twice, under the same `update_id`. */
  repeatUpdates: boolean;
  /** This many of the next sends and edits get a 429. */
  rateLimitNext: number;
  /** Paying an invoice charges twice, the second time with no pre-checkout query. */
  payTwice: boolean;
  /** A payment reaches the ledger, but its `successful_payment` update never reaches the bot. */
  losePaymentUpdates: boolean;
}

export type World = ReturnType<typeof createWorld>;

/** What every part of the stand-in shares: state, clock, faults and signals. */
export function createWorld({ botToken, botName = 'Tillroll Cafe', now = Date.now, state }: TelegramOptions) {
  const id = Number(/^(\d+):[\w-]+$/.exec(botToken)?.[1]);
  if (!id) throw new Error('The sandbox needs a bot token shaped like 123456:secret.');
  const bot = { id, is_bot: true, first_name: botName, username: 'tillroll_demo_bot' } as const satisfies User;
  const faults: Faults = { repeatUpdates: false, rateLimitNext: 0, payTwice: false, losePaymentUpdates: false };
  const events = new EventEmitter<{ change: []; update: [] }>();
  const closing = new AbortController();
  setMaxListeners(0, events, closing.signal);

  return {
    bot,
    botToken,
    faults,
    events,
    closing,
    now,
    state: state ?? emptyState(),
    unixTime: () => Math.floor(now() / 1000),
    changed: () => void events.emit('change'),

    /** Resolves with the first thing that `find` finds, or with nothing after `ms`, an abort or the close. */
    until<T>(event: 'change' | 'update', find: () => T | undefined, ms: number, abort?: AbortSignal) {
      const signal = AbortSignal.any(abort ? [abort, closing.signal] : [closing.signal]);
      return new Promise<T | undefined>((resolve) => {
        const finish = (found?: T) => {
          clearTimeout(timer);
          events.off(event, look);
          signal.removeEventListener('abort', giveUp);
          resolve(found);
        };
        const giveUp = () => finish();
        const look = () => {
          const found = find();
          if (found !== undefined || signal.aborted) finish(found);
        };
        const timer = setTimeout(giveUp, ms);
        events.on(event, look);
        signal.addEventListener('abort', giveUp);
        look();
      });
    },
  };
}
