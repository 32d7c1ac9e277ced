import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';

const documentOf = async (origin) => (await fetch(`${origin}/api/openapi.json`)).json();

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );

const withIds = (path) => path.replaceAll(/{\w+}/g, '1');

test('the OpenAPI document is valid, and lists the public routes', async () => {
  const document = await documentOf((await startShop()).origin);
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(operationsOf(document).map(({ method, path }) => `${method} ${path}`)).toEqual(
    expect.arrayContaining([
      ...['GET /healthz', 'POST /api/auth', 'GET /api/me', 'PATCH /api/me', 'GET /api/products'],
      ...['PUT /api/cart/items/{variantId}', 'POST /api/orders', 'GET /api/orders/{id}'],
      ...['GET /api/orders/{id}/receipt.pdf', 'GET /api/events', 'POST /webhooks/stripe', 'POST /webhooks/telegram'],
    ]),
  );
});

test('every route but the open ones needs a token, and every staff route a right', async () => {
  const { origin, newcomer } = await startShop();
  const customer = await newcomer();
  for (const { method, path } of operationsOf(await documentOf(origin)).filter(({ security }) => !security)) {
    expect((await fetch(origin + withIds(path), { method })).status, path).toBe(401);
    if (path.startsWith('/api/staff/'))
      expect((await customer.request(method, withIds(path).slice('/api'.length))).status, path).toBe(403);
  }
});

test("errors are RFC 9457 problems, with a stable code and a title in the caller's language", async () => {
  const { origin, newcomer } = await startShop();
  const client = await newcomer();
  const json = { 'Content-Type': 'application/json' };
  const order = { method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: 0 };
  const cases = [
    [400, 'invalid_request', client.request('PATCH', '/me', { language: 'xx' })],
    [400, 'invalid_request', fetch(`${origin}/api/auth`, { method: 'POST', headers: json, body: '{' })],
    [400, 'invalid_request', fetch(`${origin}/api/auth`, { method: 'POST', body: 'initData=' })],
    [400, 'bad_signature', fetch(`${origin}/webhooks/stripe`, { method: 'POST', body: '{}' })],
    [401, 'not_signed_in', fetch(`${origin}/api/me`)],
    [403, 'denied', client.request('GET', '/staff/orders')],
    [404, 'not_found', client.request('GET', '/nowhere')],
    [404, 'not_found', fetch(`${origin}/app/assets/..%2f..%2fpackage.json`)],
    [409, 'cart_empty', client.request('POST', '/orders', order)],
  ];
  for (const [status, code, request] of cases) {
    const response = await request;
    expect([response.status, response.headers.get('Content-Type')], code).toEqual([status, 'application/problem+json']);
    expect(await response.json()).toMatchObject({
      status,
      code,
      type: `urn:tillroll:${code}`,
      title: expect.any(String),
    });
  }
  const russian = await newcomer(undefined, { language_code: 'ru' });
  expect((await (await russian.request('GET', '/nowhere')).json()).title).toMatch(/[а-я]/);
});

test('a body over a megabyte is refused, with or without a stated length, except as an upload', async () => {
  const { origin, owner } = await startShop();
  const bytes = new Uint8Array(1_000_001);
  for (const body of [bytes, new Blob([bytes]).stream()]) {
    const response = await fetch(`${origin}/api/auth`, { method: 'POST', body, duplex: 'half' });
    expect(await response.json()).toMatchObject({ status: 413, code: 'too_large' });
  }
  const binary = { 'Content-Type': 'application/octet-stream' };
  expect(await owner.post('/staff/uploads/file', bytes, binary)).toEqual({ file: expect.any(String) });
});

test("the Mini App's page and its script are served, and only Telegram may frame them", async () => {
  const { origin, sandbox } = await startShop();
  const page = await fetch(`${origin}/app/`);
  expect(page.headers.get('Content-Security-Policy')).toContain(
    `frame-ancestors https://web.telegram.org ${sandbox.origin}`,
  );
  const script = await fetch(new URL((await page.text()).match(/src="(.+?\.js)"/)[1], page.url));
  expect([script.status, script.headers.get('Cache-Control')]).toEqual([200, expect.stringContaining('immutable')]);
});

/** Copies of a value, each with one of its texts spoiled. */
function spoiled(value, bad) {
  if (typeof value === 'string') return [`${value}${bad}x`];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    spoiled(inner, bad).map((copy) => (Array.isArray(value) ? value.with(key, copy) : { ...value, [key]: copy })),
  );
}

test('a NUL or half of a surrogate pair in any text is a 400', async () => {
  const { origin, owner } = await startShop();
  const variant = { values: ['Red'], sku: 'a', price: 1, compareAt: null, oversell: false, picture: 'a' };
  const product = { title: 'a', description: 'a', category: 'a', hidden: false, options: ['Colour'], taxRate: null };
  const link = { type: 'link', stars: 1, url: 'https://shop.example/' };
  const bodies = {
    'POST /auth': { initData: 'a' },
    'POST /me/invitation': { token: 'a' },
    'PATCH /cart': { coupon: 'a', address: 'a', phone: '+1234567', note: 'a', company: 'a', taxId: 'a' },
    'POST /orders/1/steps': { step: 'ship', tracking: 'a' },
    'POST /staff/orders/1/refunds': { what: { all: true }, reason: 'a' },
    'POST /staff/variants/1/keys': { keys: ['a'] },
    'POST /staff/products': { ...product, pictures: ['a'], extras: [], variants: [{ ...variant, digital: link }] },
    'PATCH /staff/settings': { name: 'a', terms: 'a', timezone: 'UTC', transfer: 'a', providerToken: '1:a' },
  };
  for (const [route, body] of Object.entries(bodies)) {
    const send = async (body) => (await owner.request(...route.split(' '), body)).status;
    expect(await send(body), route).not.toBe(400);
    for (const copy of ['\0', '\ud83d', '\udc00'].flatMap((bad) => spoiled(body, bad)))
      expect(await send(copy), `${route} ${JSON.stringify(copy)}`).toBe(400);
  }

  for (const { method, path, parameters = [] } of operationsOf(await documentOf(origin))) {
    for (const { name, in: place } of parameters.filter((parameter) => parameter.in !== 'header')) {
      const url = withIds(place === 'path' ? path.replace(`{${name}}`, 'a%00') : `${path}?${name}=a%00b`);
      const response = await owner.request(method, url.slice('/api'.length), method === 'GET' ? undefined : {});
      expect(response.status, url).toBe(400);
    }
  }
});
