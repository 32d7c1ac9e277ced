import { expect, test } from 'vitest';
import { createApi } from '../../server/src/http/api.ts';
import { createEvents } from '../../server/src/http/events.ts';
import { startShop } from '../support/shop.ts';
import { callers, holders, reach } from './reach.ts';
import { requestFor } from './sample.ts';
import { secrets, setStage } from './stage.ts';

const forbiddenTo = {
  stranger: Object.values(secrets),
  customer: Object.values(secrets),
  accountant: [secrets.phone, secrets.address],
};

async function readRoutes(origin) {
  const document = await (await fetch(`${origin}/api/openapi.json`)).json();
  const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return { name: `${method} ${path}`, method, path, operation, right: operation['x-right'] };
    }),
  );
  return { document, routes };
}

async function send(origin, client, { path, headers, ...request }) {
  const authorization = client && { Authorization: `Bearer ${client.token}` };
  const response = await fetch(origin + path, { ...request, headers: { ...headers, ...authorization } });
  const endless = response.headers.get('Content-Type')?.includes('event-stream');
  return { status: response.status, text: (await (endless ? response.body.cancel() : response.text())) ?? '' };
}

/** A conflict with how things stand comes only after every check of the caller. */
function isReached({ name }, status) {
  // A route that is not in the table may have no fitting sample either, and is only shown to be past its guard.
  return status < 300 || status === 409 || (!reach.has(name) && [400, 404].includes(status));
}

function isRefused({ path, right }, caller, status) {
  if (path.startsWith('/webhooks/')) return [400, 401].includes(status);
  if (caller === 'stranger') return status === 401;
  if (right) return status === 403;
  // Another customer does not even learn that the thing exists.
  return status === 404 || (status === 403 && caller !== 'customer');
}

test('every route is in the document, and has a known right or a line in the table of who may reach it', async () => {
  const { origin, shop } = await startShop();
  const { routes } = await readRoutes(origin);
  const names = routes.map(({ name }) => name);
  const mounted = createApi(shop, '', createEvents(shop))
    .routes.filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path.replaceAll(/:(\w+)/g, '{$1}')}`);
  expect({
    undocumented: mounted.filter((name) => !names.includes(name)),
    undecided: routes.filter(({ name, right }) => !reach.has(name) && !holders[right]).map(({ name }) => name),
    gone: [...reach.keys()].filter((name) => !names.includes(name)),
  }).toEqual({ undocumented: ['GET /api/openapi.json'], undecided: [], gone: [] });
  // The owner's policy may let in fewer than a route's right does, as with refunds.
  for (const { name, right } of routes.filter(({ name, right }) => right && reach.has(name)))
    expect(holders[right], name).toEqual(expect.arrayContaining(reach.get(name)));
});

test('each route lets in exactly those who may reach it, and tells nobody else about the buyer', async () => {
  const { origin, clients, newcomer, inputFor } = await setStage();
  const { document, routes } = await readRoutes(origin);
  const double = (caller) => newcomer(['customer', 'buyer'].includes(caller) ? undefined : caller);
  const faults = [];
  for (const route of routes) {
    const allowed = reach.get(route.name) ?? holders[route.right] ?? [];
    for (const caller of callers) {
      const given = await inputFor(route.name, caller);
      const client = clients[caller] && given.endsCaller ? await double(caller) : clients[caller];
      const { status, text } = await send(origin, client, requestFor(route, document, given));
      const right = allowed.includes(caller) ? isReached(route, status) : isRefused(route, caller, status);
      if (!right || forbiddenTo[caller]?.some((secret) => text.includes(secret)))
        faults.push(`${route.name} as ${caller}: ${status} ${text.slice(0, 200)}`);
    }
  }
  expect(faults).toEqual([]);
}, 300_000);
