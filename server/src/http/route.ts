import { hash, randomUUID } from 'node:crypto';
import { OpenAPIHono, z } from '@hono/zod-openapi';
import { create as contentDisposition } from 'content-disposition';
import type { Context as HonoContext, MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { Sender } from '../runtime/index.ts';
import { can, type Person, type Right } from '../shop/access.ts';
import { isStorable, rowId, slug } from '../shop/fields.ts';
import { refusal } from '../shop/refusal.ts';
import { describeIssues } from './issues.ts';

export interface Env {
  /** Set only by a caller in this process. A request from the network has no way to reach it. */
  Bindings: { as?: { person: Person; cause: string } };
  Variables: { person: Person; sender: Sender };
}

export type Context = HonoContext<Env>;

export const router = () =>
  new OpenAPIHono<Env>({
    defaultHook(result, c) {
      if (result.success) {
        if (isStorable(result.data)) return;
        throw refusal('invalid_request', { problem: 'a text has characters that cannot be stored' });
      }
      throw refusal('invalid_request', { problem: describeIssues(result.error.issues, c.var.person?.language) });
    },
  });

/** Keeps a route to those who have a right, and says so in the OpenAPI document. */
export function needs(right: Right) {
  const middleware: MiddlewareHandler<Env> = (c, next) => {
    if (!can(c.var.person, right)) throw refusal('denied');
    return next();
  };
  return { middleware, 'x-right': right };
}

/** The pattern that a request matched. Unlike its path, it holds no id and nothing that a stranger made up. */
export const routeOf = (c: Context) => matchedRoutes(c).find(({ method }) => method !== 'ALL')?.path ?? 'none';

/** A number in a path or a query. */
export const inPath = (schema: z.ZodNumber) => z.string().transform(Number).pipe(schema);

/** The parameters of a path with an `{id}`. */
export const bySlug = z.object({ id: slug });
export const byRowId = z.object({ id: inPath(rowId) });

export const accepts = <Schema extends z.ZodType>(schema: Schema) => ({
  body: { required: true, content: { 'application/json': { schema } } },
});

const binary = { schema: { type: 'string', format: 'binary' } } as const;

export const acceptsBytes = { body: { content: { 'application/octet-stream': binary } } };

export const answers = <Schema extends z.ZodType>(schema: Schema) => ({
  200: { description: 'OK', content: { 'application/json': { schema } } },
});

export const answersFile = (type: string) => ({ 200: { description: 'The file', content: { [type]: binary } } });

export const done = { 204: { description: 'Done' } };

export const idempotent = { headers: z.object({ 'idempotency-key': z.string().min(1).max(255).optional() }) };

/** A session key for a request. A repeat with the same `Idempotency-Key`, person and path gets the same one. */
export const keyOf = (c: Context) =>
  hash('sha256', [c.var.person.id, c.req.path, c.req.header('Idempotency-Key') ?? randomUUID()].join(' ')).slice(0, 20);

/** Telegram's clients download a file only with these headers. */
export const sendFile = (c: Context, bytes: Uint8Array, name: string, type: string) =>
  c.body(new Uint8Array(bytes), 200, {
    'Content-Type': type,
    'Content-Disposition': contentDisposition(name),
    'Access-Control-Allow-Origin': 'https://web.telegram.org',
  });
