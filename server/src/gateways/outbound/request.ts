import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { isPublicAddress } from './address.ts';

export class AddressRefused extends Error {}

export interface Reach {
  resolve?: (hostname: string) => Promise<LookupAddress[]>;
  isAllowed?: (address: string) => boolean;
}

interface Options extends Reach {
  method?: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

const resolveByDns = (hostname: string) => lookup(hostname, { all: true });

/** Makes one request to a URL that came from a file, and so by default reaches public addresses only. */
export async function checkedRequest(
  url: URL | null,
  { resolve = resolveByDns, isAllowed = isPublicAddress, method, headers, body, signal }: Options,
) {
  function check(address: string) {
    if (!isAllowed(address)) throw new AddressRefused(`${address} is not a public address.`);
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

  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new AddressRefused('The address is not an http or https URL.');
  // Node skips the look-up for a host that is already an address.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host)) check(host);
  const client = url.protocol === 'https:' ? https : http;
  // With no shared agent, no pooled socket or proxy can get round the check.
  const options = {
    agent: false,
    lookup: checkedLookup,
    method,
    signal,
    headers: { ...headers, 'user-agent': 'Tillroll' },
  };
  return new Promise<IncomingMessage>((respond, fail) => {
    client.request(url, options, respond).on('error', fail).end(body);
  });
}
