import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Api } from 'grammy';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from './testing.ts';

async function serveWebhook(statusFor) {
  const received = [];
  const server = createServer(async (request, response) => {
    const { text } = (await json(request)).message;
    received.push({ text, secret: request.headers['x-telegram-bot-api-secret-token'] });
    response.writeHead(statusFor(text)).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    server,
    url: `http://127.0.0.1:${server.address().port}`,
    received,
    texts: () => received.map(({ text }) => text),
  };
}

test('a wrong token gets 401 and an unknown method 404', async () => {
  const { api, origin } = await setUp();
  await expect(new Api('1:WRONG', { apiRoot: origin }).getMe()).rejects.toThrow('401: Unauthorized');
  await expect(api.raw.constructor({})).rejects.toThrow('404: Not Found');
});

test('an update is served until a higher offset confirms it, and a long poll waits for the next', async () => {
  const { api, alice, telegram } = await setUp();
  const [first] = await api.getUpdates();
  expect(await api.getUpdates()).toEqual([first]);
  const poll = api.getUpdates({ offset: first.update_id + 1, timeout: 50 });
  await expect.poll(telegram.pendingUpdates).toBe(0);
  alice.say('again');
  expect(await poll).toMatchObject([{ update_id: first.update_id + 1, message: { text: 'again' } }]);
});

test('a second poller ends the first with 409, and so does a webhook', async () => {
  const { api, telegram } = await setUp();
  const webhook = await serveWebhook(() => 200);
  await api.deleteWebhook({ drop_pending_updates: true });
  const first = api.getUpdates({ timeout: 50 }).catch((error) => error);
  await expect.poll(() => telegram.calls('getUpdates')).toBe(1);
  await api.getUpdates();
  expect(await first).toMatchObject({ error_code: 409 });
  await api.setWebhook(webhook.url);
  await expect(api.getUpdates()).rejects.toThrow('webhook is active');
});

test('the list of allowed updates is kept when a poll omits it, and messages expire after a day', async () => {
  const { api, alice, clock } = await setUp();
  await api.getUpdates({ allowed_updates: ['message'] });
  await api.getUpdates();
  alice.block();
  expect(await api.getUpdates()).toHaveLength(1);
  clock.time += 86_400_000;
  expect(await api.getUpdates()).toEqual([]);
});

test('a repeated update comes once more after it was confirmed', async () => {
  const { api, alice, telegram } = await setUp();
  telegram.faults.repeatUpdates = true;
  alice.say('twice');
  const update = (await api.getUpdates()).at(-1);
  expect(await api.getUpdates({ offset: update.update_id + 1 })).toEqual([update]);
  expect(await api.getUpdates({ offset: update.update_id + 1 })).toEqual([]);
});

test('a failing webhook update is retried, and holds up only its own chat', async () => {
  const { api, alice, people, telegram } = await setUp();
  let broken = true;
  const webhook = await serveWebhook((text) => (broken && text === 'hello' ? 500 : 200));
  alice.say('second');
  people.boris.say('other');
  await api.setWebhook(webhook.url, { secret_token: 's3cret' });
  await expect.poll(() => webhook.texts().filter((text) => text === 'hello').length).toBeGreaterThan(1);
  await expect.poll(telegram.pendingUpdates).toBe(2);
  expect(webhook.texts()).not.toContain('second');
  expect((await api.getWebhookInfo()).last_error_message).toContain('500');
  broken = false;
  telegram.retryWebhook();
  await expect.poll(telegram.pendingUpdates).toBe(0);
  expect(webhook.received.at(-1)).toEqual({ text: 'second', secret: 's3cret' });
});

test('a webhook needs HTTPS, a known port and a plain secret', async () => {
  const { api } = await setUp();
  await expect(api.setWebhook('http://shop.test')).rejects.toThrow('HTTPS URL must be provided');
  await expect(api.setWebhook('https://shop.test:3000')).rejects.toThrow('only on ports');
  await expect(api.setWebhook('https://shop.test', { secret_token: 'a b' })).rejects.toThrow('unallowed characters');
});

test('an update waits while the webhook is down, and arrives once it is back', async () => {
  const { api, telegram } = await setUp();
  const webhook = await serveWebhook(() => 200);
  const { port } = webhook.server.address();
  await once(webhook.server.close(), 'close');
  await api.setWebhook(webhook.url);
  await expect.poll(async () => (await api.getWebhookInfo()).last_error_message).toBe('Connection refused');
  await once(webhook.server.listen(port, '127.0.0.1'), 'listening');
  telegram.retryWebhook();
  await expect.poll(webhook.texts).toEqual(['hello']);
});
