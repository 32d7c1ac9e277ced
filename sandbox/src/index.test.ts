import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, validate } from '@tma.js/init-data-node';
import { InputFile } from 'grammy';
import { expect, onTestFinished, test } from 'vitest';
import { botToken, setUp } from './telegram/testing.ts';

const post = (app, path, body, type = 'application/json') =>
  app.request(`/sandbox/${path}`, { method: 'POST', headers: { 'content-type': type }, body: JSON.stringify(body) });

test("init data passes the reference validator with the bot's token and no other", async () => {
  const { telegram } = await setUp();
  const data = telegram.user({ id: 7, first_name: 'Я + a&b' }).initData({ start_param: 'ref' });
  validate(data, botToken);
  expect(parse(data)).toMatchObject({ user: { id: 7, first_name: 'Я + a&b' }, start_param: 'ref' });
  expect(() => validate(data, '1:OTHER')).toThrow();
});

test('chats, files and unconfirmed updates outlive a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stateFile = join(folder, 'state.json');
  const first = await setUp({ stateFile });
  const { document } = await first.api.sendDocument(first.alice.id, new InputFile(Buffer.from('kept'), 'a.txt'));
  await first.close();

  const second = await setUp({ stateFile });
  expect(second.alice.messages().map(({ message_id }) => message_id)).toEqual([1, 2, 3]);
  expect(second.telegram.file(document.file_id).bytes.toString()).toBe('kept');
  expect(await second.api.getUpdates()).toHaveLength(2);
  expect(second.stripe.state).toEqual(JSON.parse(JSON.stringify(first.stripe.state)));
});

test("the page's controls act for a person, and refuse bad input and other sites' forms", async () => {
  const { app, people, telegram } = await setUp();
  expect((await post(app, 'people/boris/say', { text: 'привет' })).status).toBe(204);
  expect((await post(app, 'people/boris/say', { text: 5 })).status).toBe(400);
  expect((await post(app, 'people/nobody/say', { text: 'x' })).status).toBe(404);
  expect((await post(app, 'people/boris/say', { text: 'x' }, 'text/plain')).status).toBe(403);
  expect(people.boris.messages()).toMatchObject([{ text: 'привет' }]);
  await post(app, 'flip', { provider: 'Telegram', id: 'payTwice' });
  expect(telegram.faults.payTwice).toBe(true);
});

test('a PDF opens in the browser, and an HTML file only downloads', async () => {
  const { app, api, alice } = await setUp();
  const dispositionOf = async (name) => {
    const { document } = await api.sendDocument(alice.id, new InputFile(Buffer.from('x'), name));
    return (await app.request(`/sandbox/files/${document.file_id}`)).headers.get('content-disposition');
  };
  expect(await dispositionOf('a.pdf')).toMatch(/^inline/);
  expect(await dispositionOf('a.html')).toMatch(/^attachment/);
});
