import type { Api } from 'grammy';
import type { Logger } from 'pino';
import { forGrammy } from './client.ts';
import { retry } from './retry.ts';
import { allowedUpdates } from './updates.ts';

interface Polling {
  telegram: Api;
  log: Logger;
  receiveAll(updates: unknown[]): Promise<void>;
  signal: AbortSignal;
}

/** Long polling that confirms updates only once they are stored, which grammY's own loops do not promise. */
export async function poll({ telegram, log, receiveAll, signal }: Polling) {
  let offset: number | undefined;

  async function takeNext() {
    const asked = { offset, timeout: 30, allowed_updates: allowedUpdates };
    const updates = await telegram.getUpdates(asked, forGrammy(signal));
    // Ids start over at random after an idle week, so an offset is dropped as soon as it has done its work.
    offset = undefined;
    await receiveAll(updates);
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
  }

  const warn = (err: unknown) =>
    log.warn({ err }, 'Updates could not be taken from Telegram, and will be asked for again');
  while (!signal.aborted) await retry(takeNext, signal, warn);
}
