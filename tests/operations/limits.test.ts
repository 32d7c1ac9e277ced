import { expect, test } from 'vitest';
import { createRate, limits } from '../../server/src/http/limits.ts';
import { textsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';

/** Repeats a request, ten at once, until one is answered 429. */
async function untilRefused(request) {
  for (let sent = 10; ; sent += 10) {
    const responses = await Promise.all(Array.from({ length: 10 }, request));
    const bodies = await Promise.all(responses.map((response) => response.json()));
    const refused = responses.findIndex(({ status }) => status === 429);
    if (refused >= 0) return { sent, code: bodies[refused].code, retry: responses[refused].headers.get('Retry-After') };
  }
}

test('a rate allows its burst at once and then its pace, for each key', () => {
  let now = 0;
  const take = createRate({ perSecond: 3, burst: 10 }, () => now);
  const taken = (key) => Array.from({ length: 20 }, () => take(key)).filter(Boolean).length;
  expect([taken('a'), taken('a'), taken('b')]).toEqual([10, 0, 10]);
  now = 2000;
  expect(taken('a')).toBe(6);
  now = 3600_000;
  expect(taken('a')).toBe(10);
});

test('a customer who floods is refused, and nobody else at that address is', async () => {
  const { newcomer, skip } = await startShop();
  const [flooder, neighbour] = [await newcomer(), await newcomer()];
  const { sent, ...refusal } = await untilRefused(() => flooder.request('POST', '/links', {}));
  expect(sent).toBeGreaterThanOrEqual(limits.rates.customerChanges.burst);
  expect(refusal).toEqual({ code: 'too_many_requests', retry: '1' });
  expect((await flooder.request('GET', '/me')).status).toBe(200);
  expect((await neighbour.request('POST', '/links', {})).status).toBe(400);
  await skip(1000);
  expect((await flooder.request('POST', '/links', {})).status).toBe(400);
});

test('failed sign-ins are held back whatever address they claim, and lock nobody out', async () => {
  const { origin, newcomer } = await startShop();
  let claimed = 0;
  const { sent } = await untilRefused(() =>
    fetch(`${origin}/api/auth`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Forwarded-For': `192.0.2.${claimed++ % 255}` },
      body: JSON.stringify({ initData: 'stale' }),
    }),
  );
  expect(sent).toBeGreaterThan(limits.rates.failedSignIns.burst);
  expect(await (await newcomer()).get('/me')).toMatchObject({ role: 'customer' });
});

test('a person who opens too many streams at once keeps only the newest', async () => {
  const { newcomer } = await startShop();
  const client = await newcomer();
  let ended = 0;
  const streams = await Promise.all(Array.from({ length: 20 }, () => client.request('GET', '/events')));
  for (const stream of streams) stream.text().then(() => ended++, Boolean);
  await expect.poll(() => ended).toBe(20 - limits.streams.each);
});

test('a sender who floods the chat is told once, and the rest is dropped', async () => {
  const { people, telegram, sql } = await startShop({ webhooks: false });
  const { alice, boris } = people;
  for (let sent = 0; sent < 400; sent++) alice.say('/help');
  boris.say('/language');
  await expect.poll(telegram.pendingUpdates).toBe(0);
  await boris.sees(/язык/i);
  await expect.poll(() => textsOf(alice, /too much at once/)).toHaveLength(1);
  const [{ stored }] = await sql`select count(*)::int as stored from seen_updates`;
  expect(stored).toBeGreaterThanOrEqual(limits.rates.chatUpdates.burst);
  expect(stored).toBeLessThan(400);
});

test("Telegram's web client may frame the app, errors have the headers too, and HTTPS is pinned", async () => {
  const { origin } = await startShop({ variables: { PUBLIC_URL: 'https://shop.invalid' } });
  for (const path of ['/app/', '/api/me', '/nowhere']) {
    const headers = Object.fromEntries((await fetch(origin + path)).headers);
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringMatching(
        /default-src 'self'.*frame-ancestors https:\/\/web\.telegram\.org/,
      ),
      'strict-transport-security': 'max-age=15552000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
    expect(headers).not.toHaveProperty('x-frame-options');
  }
});
