import { languages } from '@tillroll/locales';
import { matchLanguage } from '@tillroll/shared';
import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isOutage } from '../database/outage.ts';
import { Refusal, Unavailable } from '../runtime/index.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import { type Env, routeOf } from './route.ts';

/** Any other refusal is a conflict with how things stand. */
const statuses: Record<string, ContentfulStatusCode> = {
  invalid_request: 400,
  bad_signature: 400,
  report_period: 400,
  report_format: 400,
  not_signed_in: 401,
  denied: 403,
  not_found: 404,
  too_large: 413,
  too_many_messages: 429,
  too_many_requests: 429,
  internal: 500,
  unavailable: 503,
  still_trying: 503,
};

function asRefusal(error: Error) {
  if (error instanceof Refusal) return error;
  if (error instanceof Unavailable || isOutage(error)) return refusal('unavailable');
  const callersFault = error instanceof HTTPException && error.status < 500;
  return callersFault ? refusal('invalid_request', { problem: error.message }) : refusal('internal');
}

/** Answers every error as an RFC 9457 problem, with a stable `code` and a `title` in the caller's language. */
export const answerProblem =
  ({ log, texts }: Shop): ErrorHandler<Env> =>
  (error, c) => {
    const { code, detail } = asRefusal(error);
    if (code === 'internal') log.error({ err: error, method: c.req.method, route: routeOf(c) }, 'A request failed');
    else if (isOutage(error)) log.warn({ err: error }, 'A request could not reach the database');
    const status = statuses[code] ?? 409;
    const language =
      c.var.person?.language ?? matchLanguage(c.req.header('Accept-Language')?.split(/[,;]/)[0], languages) ?? 'en';
    const problem = { ...detail, ...texts.explain(language, { code, detail }), type: `urn:tillroll:${code}`, status };
    if (status === 401) c.header('WWW-Authenticate', 'Bearer');
    if (code === 'unavailable' || code === 'too_many_requests') c.header('Retry-After', '1');
    // The rest of the body stays unread, so the connection can carry no other request.
    if (status === 413) c.header('Connection', 'close');
    return c.body(JSON.stringify(problem), status, { 'Content-Type': 'application/problem+json' });
  };
