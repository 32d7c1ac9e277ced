import { invitationLink, operator } from '@tillroll/server';
import { expect, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { freeAddress, joinCodeIn, startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorld, startShop } from '../support/shop.ts';
import { listenTo } from './events.ts';

test('with only a token it polls, and answers what was written while it was down', async () => {
  const { polling, sandbox, withWebhooks } = await createWorld();
  const { origin, PORT } = await freeAddress();
  await (await startServer({ ...withWebhooks(origin), PORT })).stop();
  sandbox.people.alice.say('/start');
  const server = await startServer(polling);
  await sandbox.people.alice.sees('Welcome');
  expect(sandbox.telegram.state.webhook).toBeUndefined();
  expect(server.output.stdout).toContain(polling.DATA_DIR);
});

test('with a public address it sets the webhook and the menus, and takes no update without the secret', async () => {
  const { origin, telegram, people, sql } = await startShop();
  expect(telegram.state.webhook).toMatchObject({ url: `${origin}/webhooks/telegram`, secret: expect.any(String) });
  expect(people.alice.menuButton()).toMatchObject({ type: 'web_app', web_app: { url: `${origin}/app/` } });
  expect(people.alice.commands()).toContainEqual(expect.objectContaining({ command: 'menu' }));

  const message = { from: { id: 5, first_name: 'Eve' }, chat: { type: 'private' }, text: '/start' };
  const body = JSON.stringify({ update_id: 1, message });
  for (const headers of [{}, { 'X-Telegram-Bot-Api-Secret-Token': 'guess' }])
    expect((await fetch(`${origin}/webhooks/telegram`, { method: 'POST', body, headers })).status).toBe(401);
  expect(await sql`select from seen_updates where id = 1`).toHaveLength(0);
});

test.for([true, false])('an update is acknowledged only once it is stored (webhooks: %s)', async (webhooks) => {
  const { telegram, people, sql, logged } = await startShop({ webhooks, expectedErrors: /full_disk/ });
  await expect.poll(telegram.pendingUpdates).toBe(0);
  await sql`alter table updates add constraint full_disk check (false) not valid`;
  people.alice.say('/start');
  await expect.poll(() => logged.filter((line) => line.includes('full_disk')).length).toBeGreaterThan(1);
  expect(telegram.pendingUpdates()).toBe(1);
  await sql`alter table updates drop constraint full_disk`;
  telegram.retryWebhook();
  await people.alice.sees('Welcome');
  await expect.poll(telegram.pendingUpdates).toBe(0);
});

test('the owner link is printed until there is an owner, and works once', async () => {
  const { polling, sandbox } = await createWorld();
  const server = await startServer(polling);
  await takeOwnership(server, sandbox);
  const { alice } = sandbox.people;
  alice.say(`/start ${server.joinCode}`);
  await alice.sees('expired or was already used');
  expect(await (await signIn(server.origin, alice)).get('/me')).toMatchObject({ role: 'customer' });
  await server.stop();
  expect((await startServer(polling)).joinCode).toBeUndefined();
});

test('an owner link lasts 15 minutes', async () => {
  const { shop, people, skip } = await startShop();
  const [first, second] = await Promise.all([1, 2].map(() => invitationLink(shop, 'owner', operator)));
  await skip(14 * 60_000);
  people.alice.say(`/start ${joinCodeIn(first)}`);
  await people.alice.sees('You are now the owner');
  await skip(60_000);
  people.boris.say(`/start ${joinCodeIn(second)}`);
  await people.boris.sees(/ссылк/i);
  expect(await shop.db.execute("select from customers where role = 'owner'")).toHaveLength(2);
});

test('owner-link makes another link and tells the owners, or names a token that Telegram rejects', async () => {
  const { env, people } = await startShop();
  const { json } = await tillroll(env, 'owner-link', '--json');
  await people.owner.sees('A new owner link was made');
  people.alice.say(`/start ${joinCodeIn(json.link)}`);
  await people.alice.sees('You are now the owner');
  expect((await tillroll({ ...env, BOT_TOKEN: '1:revoked' }, 'owner-link')).stderr).toContain('BOT_TOKEN');
});

test("a running server sees a command's change at once, and tells its open streams", async () => {
  const { env, newcomer } = await startShop();
  const client = await newcomer();
  const events = await listenTo(client);
  await tillroll(env, 'settings', 'set', 'name', 'Mugs & Co');
  expect(await client.get('/shop')).toMatchObject({ name: 'Mugs & Co' });
  await expect.poll(() => events).toContainEqual({ topic: 'shop' });
});

test.for(['SIGTERM', 'SIGINT'])(
  '%s stops it cleanly, though a long poll and a stream are open',
  async (signal) => {
    const { polling, sandbox } = await createWorld();
    const server = await startServer(polling);
    await listenTo(await takeOwnership(server, sandbox));
    expect(await server.stop(signal)).toMatchObject({ code: 0, stderr: '' });
  },
  25_000,
);

test('a repeated SIGTERM does not cut the stop short', async () => {
  const { polling, sandbox, sql } = await createWorld();
  const server = await startServer(polling);
  const owner = await takeOwnership(server, sandbox);
  const health = () => fetch(`${server.origin}/healthz`).then(({ status }) => status);
  const { page, ended } = await sql.begin(async (held) => {
    await held`lock table variants`;
    const page = owner.get('/products');
    await expect
      .poll(() => sql`select from pg_locks where not granted and relation = 'variants'::regclass`)
      .not.toHaveLength(0);
    server.stop();
    await expect.poll(health).toBe(503);
    return { page, ended: server.stop() };
  });
  expect(await page).toMatchObject({ items: [] });
  expect(await ended).toMatchObject({ code: 0 });
});

test("no connection prints the database's notices", async () => {
  const { polling, sandbox, sql } = await createWorld();
  const [{ name }] = await sql`select current_database() as name`;
  await sql`alter database ${sql(name)} set client_min_messages = log`;
  await sql`alter database ${sql(name)} set log_statement = 'all'`;
  const server = await startServer(polling);
  await takeOwnership(server, sandbox);
  expect((await server.stop()).stdout).not.toContain('severity');
});

test('a real shop serves no part of the sandbox', async () => {
  const { origin, env } = await startShop();
  const paths = ['/sandbox/events', `/bot${env.BOT_TOKEN}/getMe`, '/v1/events', '/checkout/cs_1'];
  const answers = await Promise.all([
    ...paths.map((path) => fetch(origin + path)),
    fetch(`${origin}/sandbox/people/owner/launch`, { method: 'POST', body: '{}' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect((await fetch(origin, { redirect: 'manual' })).headers.get('Location')).toBe('/app/');
});
