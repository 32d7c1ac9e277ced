import { randomBytes } from 'node:crypto';
import { replay } from '@tillroll/server';
import { expect, test } from 'vitest';
import { connect } from '../../server/src/database/connect.ts';
import { checkOut, textsOf } from '../chat/steps.ts';
import { listenTo } from '../cli/events.ts';
import { signIn } from '../support/client.ts';
import { freeAddress, scratchFolder, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

const METRICS_TOKEN = 'sixteen-characters';

async function leads({ origin }) {
  const response = await fetch(`${origin}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } });
  return (await response.text()).includes('\ntillroll_leader 1');
}

/** Starts a process that shares nothing with the others but its settings, as on another host. */
function hostsOf(settings) {
  const MASTER_KEY = randomBytes(32).toString('hex');
  return (own = {}) => startServer({ ...settings, MASTER_KEY, METRICS_TOKEN, DATA_DIR: scratchFolder(), ...own });
}

test('two processes migrate together, share pictures and events, and the second takes over the chat', async () => {
  const { polling, sandbox, sql, db } = await createWorld();
  await sql`drop schema public, drizzle cascade`;
  await sql`create schema public`;
  const start = hostsOf(polling);
  const both = await Promise.all([start(), start()]);
  const leading = await Promise.all(both.map(leads));
  expect(leading.toSorted()).toEqual([false, true]);
  const [leader, other] = leading[0] ? both : both.toReversed();
  const owner = await takeOwnership(other, sandbox);
  await owner.patch('/staff/settings', { cash: true });

  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
  const picture = await owner.post('/staff/uploads/picture', svg, { 'Content-Type': 'application/octet-stream' });
  expect((await fetch(`${leader.origin}/pictures/${picture.id}/small.webp`)).status).toBe(200);

  await owner.addProduct();
  const { alice } = sandbox.people;
  const events = await listenTo(await signIn(other.origin, alice));
  await checkOut(alice, 'mug');
  await alice.tap(/cash/i);
  await alice.sees('is confirmed');
  await expect.poll(() => events).toContainEqual(expect.objectContaining({ topic: 'order' }));
  await expect.poll(() => sql`select from notices union all select from updates`).toHaveLength(0);
  const cardsOf = () => alice.messages().filter(({ text }) => /Mug/.test(text) && /Order #/.test(text));
  const [card] = cardsOf();

  expect((await leader.stop('SIGKILL')).stderr + other.output.stderr).not.toContain('getUpdates');
  const [{ id }] = (await owner.get('/staff/orders')).items;
  await owner.post(`/orders/${id}/steps`, { step: 'accept' });
  await alice.sees('is being prepared');
  expect(cardsOf()).toMatchObject([{ message_id: card.message_id, text: expect.stringContaining('Being prepared') }]);
  alice.say('/help');
  await alice.sees('How this works');
  expect(textsOf(alice, /is confirmed|is being prepared/)).toHaveLength(2);
  expect((await replay(db)).differences).toEqual([]);
});

test('an update that reaches a follower is answered by the leader, and a frozen leader is replaced', async () => {
  const { withWebhooks, sandbox } = await createWorld();
  const { PORT, origin } = await freeAddress();
  const start = hostsOf(withWebhooks(origin));
  const leader = await start();
  const follower = await start({ PORT });
  const { alice } = sandbox.people;
  alice.say('/help');
  await alice.sees('How this works');
  expect([await leads(leader), await leads(follower)]).toEqual([true, false]);

  leader.stop('SIGSTOP');
  try {
    await expect.poll(() => leads(follower), { interval: 500 }).toBe(true);
    alice.say('/cart');
    await alice.sees('Your cart is empty');
  } finally {
    leader.stop('SIGCONT');
  }
  await expect.poll(() => leads(leader)).toBe(false);
});

test('a stop finishes the requests under way, refuses new ones and exits cleanly', async () => {
  const { polling, sandbox, sql, url } = await createWorld();
  const server = await startServer(polling);
  const owner = await takeOwnership(server, sandbox);
  await listenTo(owner);
  const { sql: other, close } = connect(url);
  const holder = await other.reserve();
  await holder`begin`;
  await holder`lock table variants`;
  const adding = owner.addProduct();
  await expect
    .poll(() => sql`select from pg_locks where relation = 'variants'::regclass and not granted`)
    .not.toHaveLength(0);

  const stopped = server.stop();
  await expect.poll(async () => (await fetch(`${server.origin}/healthz`)).status).toBe(503);
  await expect(owner.get('/me')).rejects.toMatchObject({ status: 503, code: 'unavailable' });
  await holder`commit`;
  holder.release();
  await close();
  expect(await adding).toEqual(expect.anything());
  const { code, stderr } = await stopped;
  expect([code, stderr.includes('"err"')]).toEqual([0, false]);
});
