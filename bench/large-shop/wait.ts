import { setTimeout as pause } from 'node:timers/promises';
import type { Client } from '../chaos/client.ts';

const giveUpMs = 10 * 60_000;

/** Reads an order, import or report until its status is no longer `busy`. */
export async function waitWhile<Answer extends { status: string }>({ send }: Client, path: string, busy: RegExp) {
  for (const deadline = Date.now() + giveUpMs; Date.now() < deadline; await pause(50)) {
    const answer = await send<Answer>('GET', path);
    if (!busy.test(answer.status)) return answer;
  }
  throw new Error(`${path} does not move on`);
}
