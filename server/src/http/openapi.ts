import { OpenAPIHono, z } from '@hono/zod-openapi';
import { answers, type router } from './route.ts';

const Problem = z
  .looseObject({ type: z.string(), status: z.int(), code: z.string(), title: z.string() })
  .meta({ description: 'An RFC 9457 problem. `code` is stable, and `title` is in the language of the caller.' });

const stored = { 200: { description: 'It is stored, or was before' } };

/** The routes that lie outside `/api`. */
const outside = [
  {
    method: 'get',
    path: '/healthz',
    summary: 'Whether the shop is ready, and which services are out of reach',
    responses: {
      ...answers(z.object({ ok: z.boolean(), down: z.array(z.string()).optional() })),
      503: { description: 'Not ready' },
    },
  },
  { method: 'post', path: '/webhooks/stripe', summary: "Stripe's events, with their signature", responses: stored },
  { method: 'post', path: '/webhooks/telegram', summary: "Telegram's updates, with the secret", responses: stored },
] as const;

/** The OpenAPI document of a router whose routes are all mounted. */
export function describe(api: ReturnType<typeof router>) {
  const whole = new OpenAPIHono().route('/', api);
  const { openAPIRegistry } = whole;
  openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' });
  const problem = {
    description: 'A refusal or a failure',
    content: { 'application/problem+json': { schema: openAPIRegistry.register('Problem', Problem) } },
  };
  for (const route of outside) openAPIRegistry.registerPath({ ...route, security: [] });
  for (const definition of openAPIRegistry.definitions)
    if (definition.type === 'route') definition.route.responses = { ...definition.route.responses, default: problem };
  return whole.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Tillroll',
      version: '1',
      description: 'Amounts are in minor units, and times in milliseconds since 1970.',
    },
    security: [{ bearer: [] }],
  });
}
