import { setTimeout as pause } from 'node:timers/promises';

const longestPauseMs = 5000;

/** Tries until it works or the signal aborts, with growing pauses. */
export async function retry(work: () => Promise<unknown>, signal: AbortSignal, onFailure: (error: unknown) => void) {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      return void (await work());
    } catch (error) {
      if (signal.aborted) return;
      onFailure(error);
      await pause(Math.min(longestPauseMs, 250 * 2 ** failures), undefined, { signal }).catch(() => {});
    }
  }
}
