import { Unavailable } from '@tillroll/shared';
import type { Api } from 'grammy';
import { unless } from './client.ts';

const downloadMs = 60_000;

/** A file that somebody sent to the bot, or nothing if Telegram will not give it. */
export async function downloadFile(telegram: Api, id: string) {
  const path = (await telegram.getFile(id).catch(unless(/^Bad Request/)))?.file_path;
  if (!path) return undefined;
  const url = `${telegram.options?.apiRoot ?? 'https://api.telegram.org'}/file/bot${telegram.token}/${path}`;
  // The cause is dropped, since the URL holds the bot's token.
  const bytes = await fetch(url, { signal: AbortSignal.timeout(downloadMs) })
    .then((response) => (response.ok ? response.bytes() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new Unavailable('Telegram did not send a file');
  return bytes;
}
