import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { z } from 'zod';
import { type Account, newId } from '../account.ts';
import { ParameterError, StripeError } from '../errors.ts';
import type { Reply } from '../state.ts';
import type { Webhooks } from '../webhooks.ts';
import { expand } from './expand.ts';
import { createIdempotency, keyInUse } from './idempotency.ts';
import { parseParams } from './params.ts';

type ApiContext = Context<{ Bindings: Partial<HttpBindings> | undefined }>;

const serverError = new StripeError(500, 'An unknown error occurred.', { type: 'api_error' }).reply;

function respond({ status, body, replayed }: Reply & { replayed?: boolean }) {
  const headers = new Headers({ 'Content-Type': 'application/json', 'Request-Id': newId('req') });
  if (status === 429) headers.set('Stripe-Rate-Limited-Reason', 'global-rate');
  if (replayed) headers.set('Idempotent-Replayed', 'true');
  if (replayed && status === 500) headers.set('Stripe-Should-Retry', 'false');
  return new Response(body, { status, headers });
}

/** Cuts the connection. Where there is no socket to cut, the body breaks off. */
function hangUp(c: ApiContext) {
  const socket = c.env?.incoming?.socket;
  socket?.destroy();
  return new Response(socket ? null : new ReadableStream({ pull: (body) => body.error(new Error('Reply lost')) }));
}

/** Returns a maker of API handlers. Each request passes outages, the key check, idempotency and parsing, in that order. */
export function createEndpoints(account: Account, webhooks: Webhooks, secretKey: string) {
  const { faults } = account;
  const once = createIdempotency(account);

  function admit(c: ApiContext, subject: string) {
    if (faults.strikes('outage', subject)) throw new StripeError(503, 'Stripe is unavailable.', { type: 'api_error' });
    if (c.req.header('Authorization') !== `Bearer ${secretKey}`)
      throw new StripeError(401, 'Invalid API Key provided.');
    if (faults.strikes('rateLimit', subject)) throw new StripeError(429, 'Too many requests.', { code: 'rate_limit' });
  }

  /** A refusal that comes once work has begun is a result like any other, and is replayed. */
  function attempt(work: () => Reply) {
    try {
      return work();
    } catch (error) {
      if (error instanceof StripeError && !(error instanceof ParameterError)) return error.reply;
      throw error;
    }
  }

  async function write(subject: string, work: () => Reply) {
    if (faults.strikes('errorBeforeWork', subject)) return serverError;
    const { result, raised, delivered } = webhooks.watch(() => attempt(work));
    if (raised && faults.strikes('earlyEvents', subject)) await delivered();
    return result.status === 200 && faults.strikes('errorAfterWork', subject) ? serverError : result;
  }

  async function answer(c: ApiContext, prepare: (form: string) => () => Reply) {
    const { method, path } = c.req;
    const subject = `${method} ${path}`;
    admit(c, subject);
    if (method !== 'POST') return respond(prepare(new URL(c.req.url).search.slice(1))());

    const form = await c.req.text();
    const key = c.req.header('Idempotency-Key');
    if (key && faults.strikes('keyInUse', subject)) throw keyInUse();
    const reply = await once({ key, path, form }, () => write(subject, prepare(form)));
    return reply.status === 200 && faults.strikes('lostResponse', subject) ? hangUp(c) : respond(reply);
  }

  return <Params extends { expand?: string[] }>(
    schema: z.ZodType<Params>,
    run: (params: Params, id: string, path: string) => object,
  ) =>
    (c: ApiContext) =>
      answer(c, (form) => {
        const params = parseParams(schema, form);
        return () => {
          const result = run(params, c.req.param('id') ?? '', c.req.path);
          return { status: 200, body: JSON.stringify(expand(account.state, result, params.expand)) };
        };
      }).catch((error) => {
        if (error instanceof StripeError) return respond(error.reply);
        throw error;
      });
}
