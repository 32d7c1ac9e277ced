import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LRUCache } from 'lru-cache';
import type { Person } from '../shop/access.ts';
import { maxCatalogBytes } from '../shop/catalog/files/product.ts';
import { largestFile } from '../shop/catalog/sold-files.ts';
import { refusal } from '../shop/refusal.ts';
import type { Context } from './route.ts';

interface Rate {
  perSecond: number;
  burst: number;
}

/**
 * What one process takes. Rates are counted by person and never by address, which a crowd can share and a forwarded
 * header can claim. `docs/operations.md` has the same table.
 */
export const limits = {
  bytes: { body: 1_000_000, soldFile: largestFile, catalog: maxCatalogBytes },
  streams: { each: 8, all: 10_000 },
  rates: {
    customerReads: { perSecond: 500, burst: 5000 },
    customerChanges: { perSecond: 30, burst: 1000 },
    staffRequests: { perSecond: 2000, burst: 20_000 },
    mcpRequests: { perSecond: 20, burst: 500 },
    failedSignIns: { perSecond: 10, burst: 100 },
    chatUpdates: { perSecond: 3, burst: 150 },
  },
};

/** Returns a function that uses up one of a key's turns, and says whether there was one. */
export function createRate({ perSecond, burst }: Rate, now: () => number) {
  /** When each key's allowance is whole again. */
  const restedAt = new LRUCache<string, number>({ maxSize: 20_000, sizeCalculation: () => 1 });
  const turnMs = 1000 / perSecond;
  return (key: string) => {
    const at = now();
    const owedMs = Math.max(0, (restedAt.get(key) ?? 0) - at);
    if (Math.round(owedMs / turnMs) >= burst) return false;
    restedAt.set(key, at + owedMs + turnMs);
    return true;
  };
}

const isRead = (c: Context) => c.req.method === 'GET' || c.req.method === 'HEAD';

/** Browsing is the same for everybody and costs as little as a page does. Searching is counted. */
const isBrowsing = (c: Context) => /^\/api\/(products|categories)\b/.test(c.req.path) && !c.req.query('q');

export type Rates = ReturnType<typeof createRates>;

export function createRates(now: () => number) {
  const { customerReads, customerChanges, staffRequests, failedSignIns } = limits.rates;
  const reads = createRate(customerReads, now);
  const changes = createRate(customerChanges, now);
  const staff = createRate(staffRequests, now);
  const failures = createRate(failedSignIns, now);

  /** Refuses a request that is over its sender's rate. */
  function count(c: Context, { id, role }: Pick<Person, 'id' | 'role'>) {
    if (isRead(c) && isBrowsing(c)) return;
    const rate = role !== 'customer' ? staff : isRead(c) ? reads : changes;
    if (!rate(id)) throw refusal('too_many_requests');
  }

  /** Only a sign-in that has failed is counted or held back, so nobody can lock others out. */
  const signIns: MiddlewareHandler = async (c, next) => {
    await next();
    if (c.req.method === 'POST' && c.res.status === 401 && !failures('all')) throw refusal('too_many_requests');
  };

  return { count, signIns };
}

export function limitBody(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError() {
      throw refusal('too_large');
    },
  });
  // The library would wrap even a body of stated length in a stream, which costs more than the rest of reading it.
  const fits = (c: Context) => !c.req.header('Transfer-Encoding') && Number(c.req.header('Content-Length')) <= maxSize;
  return (c, next) => (isRead(c) || fits(c) ? next() : limit(c, next));
}
