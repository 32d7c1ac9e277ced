import { setTimeout as pause } from 'node:timers/promises';
import type { Api } from 'grammy';
import type { Update } from 'grammy/types';
import type { Logger } from 'pino';
import { forGrammy } from './client.ts';
import { allowedUpdates } from './updates.ts';

interface Polling {
  telegram: Api;
  log: Logger;
  receive(update: unknown): Promise<void>;
  signal: AbortSignal;
}

const longestPauseMs = 10_000;

/** A pre-checkout query has ten seconds to live, so it waits for no other update. */
async function receiveAll(updates: Update[], receive: Polling['receive']) {
  const { urgent = [], usual = [] } = Object.groupBy(updates, (u) => (u.pre_checkout_query ? 'urgent' : 'usual'));
  const inOrder = async () => {
    for (const update of usual) await receive(update);
  };
  const results = await Promise.allSettled([...urgent.map(receive), inOrder()]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** Long polling that confirms updates only once they are stored, which grammY's own loops do not promise. */
export async function poll({ telegram, log, receive, signal }: Polling) {
  let offset: number | undefined;
  let failures = 0;
  while (!signal.aborted) {
    try {
      const updates = await telegram.getUpdates(
        { offset, timeout: 30, allowed_updates: allowedUpdates },
        forGrammy(signal),
      );
      // Ids start over at random after an idle week, so an offset is dropped as soon as it has done its work.
      offset = undefined;
      await receiveAll(updates, receive);
      const last = updates.at(-1);
      offset = last && last.update_id + 1;
      failures = 0;
    } catch (err) {
      if (signal.aborted) return;
      log.warn({ err }, 'Updates could not be taken from Telegram, and will be asked for again');
      await pause(Math.min(longestPauseMs, 250 * 2 ** failures++), undefined, { signal }).catch(() => {});
    }
  }
}
