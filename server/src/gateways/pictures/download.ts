import type { IncomingMessage } from 'node:http';
import { AddressRefused, checkedRequest, type Reach } from '../outbound/request.ts';
import { PictureError } from './error.ts';

const maxRedirects = 5;
const redirects = new Set([301, 302, 303, 307, 308]);

export type DownloadOptions = Reach & {
  maxBytes: number;
  /** For the whole download, redirects included. */
  timeoutMs?: number;
};

/** Gives a function that fetches a URL's bytes, from public addresses only. */
export function createDownload({ maxBytes, timeoutMs = 20_000, ...reach }: DownloadOptions) {
  async function follow(address: string, signal: AbortSignal) {
    let url = URL.parse(address);
    for (let hop = 0; hop <= maxRedirects; hop++) {
      const response = await checkedRequest(url, { ...reach, headers: { accept: 'image/*' }, signal });
      const { statusCode = 0, headers } = response;
      try {
        if (statusCode === 200) return await readBody(response, maxBytes);
        if (!redirects.has(statusCode) || !headers.location) throw new Error(`the server answered ${statusCode}`);
        url = URL.parse(headers.location, url?.href);
      } finally {
        response.destroy();
      }
    }
    throw new Error(`more than ${maxRedirects} redirects`);
  }

  return async (url: string) => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      return await follow(url, signal);
    } catch (cause) {
      if (cause instanceof AddressRefused) throw new PictureError('picture_refused', cause.message);
      if (cause instanceof PictureError || !(cause instanceof Error)) throw cause;
      const reason = signal.aborted ? `it took over ${timeoutMs / 1000} s` : cause.message || 'no connection';
      throw new PictureError('picture_unreachable', `The download failed: ${reason}.`, { cause });
    }
  };
}

export function checkSize(size: number, maxBytes: number) {
  if (size > maxBytes) {
    throw new PictureError('picture_too_large', `The picture is over ${maxBytes.toLocaleString('en')} bytes.`);
  }
}

async function readBody(response: IncomingMessage, maxBytes: number) {
  checkSize(Number(response.headers['content-length'] ?? 0), maxBytes);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    checkSize(size, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
