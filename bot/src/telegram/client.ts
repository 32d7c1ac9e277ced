import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal, Unavailable } from '@tillroll/shared';
import { Api, type Transformer } from 'grammy';
import { createPace } from './pace.ts';

export interface TelegramOptions {
  token: string;
  apiRoot?: string;
  /** Told after each call whether Telegram answered. */
  onReach(reached: boolean): void;
}

/** grammY types its signals after a polyfill, and takes Node's own just as well. */
export const forGrammy = (signal: AbortSignal) => signal as unknown as NonNullable<Parameters<Transformer>[3]>;

const callMs = 15_000;
const slowCallMs = 90_000;
const slowCalls = ['getUpdates', 'sendDocument', 'sendPhoto', 'editMessageMedia'];
/** A longer wait is left to the caller's queue. */
const longestWaitMs = 5000;
const mostTries = 4;

/** Telegram's no, without the payload and the URL that grammY's own errors carry. */
export class TelegramRefusal extends Refusal {
  readonly status: number;
  readonly description: string;
  /** The supergroup that the chat has become. */
  readonly movedTo: number | undefined;

  constructor(method: string, status: number, description: string, movedTo?: number) {
    super('telegram_refused', { method, description });
    this.message = `Telegram refused ${method}: ${description}`;
    this.status = status;
    this.description = description;
    this.movedTo = movedTo;
  }
}

export const isRefused = (error: unknown, why: RegExp) =>
  error instanceof TelegramRefusal && why.test(error.description);

/** For `catch`: these refusals need no more said. */
export const unless = (why: RegExp) => (error: unknown) => {
  if (!isRefused(error, why)) throw error;
  return undefined;
};

export const tooOld = /query is too old/;

const bulk = new AsyncLocalStorage<true>();

/** What `work` sends uses only the turns that no other message wants. */
export const inBulk = <Result>(work: () => Result) => bulk.run(true, work);

/** A Bot API client whose calls are paced and bounded, and throw only `TelegramRefusal` or `Unavailable`. */
export function createClient({ token, apiRoot, onReach }: TelegramOptions) {
  const telegram = new Api(token, { apiRoot: apiRoot?.replace(/\/+$/, ''), timeoutSeconds: slowCallMs / 1000 });
  const pace = createPace(() => performance.now());
  const wait = (ms: number) => (ms > 0 ? pause(ms) : undefined);

  async function takeTurn(method: string, chat: number | undefined) {
    const held = pace.heldFor(chat ?? method);
    if (held > longestWaitMs) throw new Unavailable(`Telegram asked to wait before ${method}`);
    await wait(held);
    if (chat === undefined) return;
    if (bulk.getStore()) {
      for (let ms = pace.trySpare(); ms > 0; ms = pace.trySpare()) await pause(ms);
      return;
    }
    // Edits answer taps, so a finger sets their pace within a chat.
    if (method.startsWith('send')) await wait(pace.takeInChat(chat));
    if (chat < 0 && !pace.tryInGroup(chat)) throw new Unavailable('The group has had its messages for this minute');
    await wait(pace.takeOverall());
  }

  telegram.config.use(async (call, method, payload, signal) => {
    const chat = 'chat_id' in payload && /^(send|edit)/.test(method) ? Number(payload.chat_id) : undefined;
    for (let tries = 1; ; tries++) {
      await takeTurn(method, chat);
      const bound = slowCalls.includes(method) ? signal : forGrammy(AbortSignal.timeout(callMs));
      const answer = await call(method, payload, bound).catch(() => {
        if (!signal?.aborted) onReach(false);
        throw new Unavailable(`Telegram did not answer ${method}`);
      });
      onReach(answer.ok || answer.error_code < 500);
      if (answer.ok) return answer;
      const { error_code: status, description, parameters } = answer;
      if (status >= 400 && status < 500 && status !== 429)
        throw new TelegramRefusal(method, status, description, parameters?.migrate_to_chat_id);
      if (status === 429) pace.hold(chat ?? method, (parameters?.retry_after ?? 1) * 1000);
      if (status !== 429 || tries === mostTries) throw new Unavailable(`Telegram put off ${method}: ${description}`);
    }
  });
  return telegram;
}
