import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { isPublicAddress } from './address.ts';
import { PictureError } from './error.ts';

const maxRedirects = 5;
const redirects = new Set([301, 302, 303, 307, 308]);

export type DownloadOptions = {
  maxBytes: number;
  /** For the whole download, redirects included. */
  timeoutMs?: number;
  resolve?: (hostname: string) => Promise<LookupAddress[]>;
  isAllowed?: (address: string) => boolean;
};

/** Gives a function that fetches a URL's bytes. URLs come from files, so it reaches public addresses only. */
export function createDownload({
  maxBytes,
  timeoutMs = 20_000,
  resolve = (hostname) => lookup(hostname, { all: true }),
  isAllowed = isPublicAddress,
}: DownloadOptions) {
  function check(address: string) {
    if (!isAllowed(address)) throw new PictureError('picture_refused', `${address} is not a public address.`);
  }

  // The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
  const checkedLookup: LookupFunction = (hostname, { all }, done) => {
    resolve(hostname)
      .then((addresses) => {
        const [first] = addresses;
        if (!first) throw new Error(`${hostname} has no address`);
        for (const { address } of addresses) check(address);
        done(null, all ? addresses : first.address, first.family);
      })
      .catch((error) => done(error, []));
  };

  function get(url: URL | null, signal: AbortSignal) {
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
      throw new PictureError('picture_refused', 'The address is not an http or https URL.');
    }
    // Node skips the look-up for a host that is already an address.
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (isIP(host)) check(host);
    const client = url.protocol === 'https:' ? https : http;
    const headers = { accept: 'image/*', 'user-agent': 'Tillroll' };
    return new Promise<IncomingMessage>((respond, fail) => {
      // With no shared agent, no pooled socket or proxy can get round the check.
      client.get(url, { agent: false, lookup: checkedLookup, signal, headers }, respond).on('error', fail);
    });
  }

  async function follow(address: string, signal: AbortSignal) {
    let url = URL.parse(address);
    for (let hop = 0; hop <= maxRedirects; hop++) {
      const response = await get(url, signal);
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
