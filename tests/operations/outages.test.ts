import { expect, test } from 'vitest';
import { checkOut, textsOf } from '../chat/steps.ts';
import { listenTo } from '../cli/events.ts';
import { mugShop } from '../money/support.ts';
import { signIn } from '../support/client.ts';
import { startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';
import { doorTo } from './door.ts';

async function healthOf(origin) {
  const response = await fetch(`${origin}/healthz`);
  return { status: response.status, ...(await response.json()) };
}

const well = { status: 200, ok: true };
const countOf = (log, words) => log.split(words).length - 1;

/** A polling shop in a process of its own, which reaches one service through a door. */
async function behindDoor(setting) {
  const { polling, sandbox } = await createWorld();
  const door = await doorTo(polling[setting]);
  const settings = { ...polling, [setting]: door.url };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, sandbox);
  await owner.patch('/staff/settings', { cash: true });
  return { ...sandbox.people, door, settings, server, owner, mug: await owner.addProduct() };
}

test('without PostgreSQL the API, the chat and the log say so, and everything resumes when it is back', async () => {
  const { door, server, owner, mug, alice, boris } = await behindDoor('DATABASE_URL');
  const { origin, output } = server;
  const buyer = await signIn(origin, alice);
  const events = await listenTo(buyer);
  door.shut();

  await expect.poll(() => healthOf(origin)).toEqual({ status: 503, ok: false, down: ['database'] });
  const refused = await Promise.all([
    ...Array.from({ length: 20 }, () => buyer.get('/cart').catch((error) => error)),
    signIn(origin, boris).catch((error) => error),
  ]);
  for (const problem of refused) expect(problem).toMatchObject({ status: 503, code: 'unavailable' });
  for (const text of ['/help', '/cart']) alice.say(text);
  boris.say('/help');
  await alice.sees('It will answer you as soon as it is back');
  await boris.sees('Магазин ненадолго недоступен');
  await expect.poll(() => output.stderr).toContain('PostgreSQL is out of reach');

  await door.open();
  await expect.poll(() => healthOf(origin)).toEqual(well);
  await alice.sees('Your cart is empty');
  expect(textsOf(alice, /unavailable|How this works/)).toHaveLength(2);
  await expect.poll(() => events.filter(({ topic }) => topic === 'ready').length).toBeGreaterThan(1);
  const { id } = await buyer.order(mug, { method: 'cash' });
  await owner.post(`/orders/${id}/steps`, { step: 'accept' });
  await alice.sees('is being prepared');
  await expect.poll(() => output.stderr).toContain('PostgreSQL is back');
  expect(countOf(output.stderr, 'is out of reach')).toBe(1);
  expect(countOf(output.stderr, '"err"')).toBeLessThan(7);
});

test('without Telegram the shop sells and even restarts, and its messages go out when it is back', async () => {
  const { door, settings, server, mug, alice } = await behindDoor('TELEGRAM_API_ROOT');
  alice.allowWriting();
  door.shut();
  await expect.poll(() => healthOf(server.origin)).toEqual({ ...well, down: ['telegram'] });
  const { stderr } = await server.stop();

  const { origin, output } = await startServer(settings);
  const buyer = await signIn(origin, alice);
  expect(await buyer.order(mug, { method: 'cash' })).toMatchObject({ status: 'confirmed' });
  alice.say('/help');
  await door.open();
  await expect.poll(() => textsOf(alice, /is confirmed|How this works/), { timeout: 60_000 }).toHaveLength(2);
  expect(await healthOf(origin)).toEqual(well);
  expect(countOf(stderr, 'Telegram is out of reach')).toBe(1);
  expect(output.stderr).toContain('Telegram is back');
  expect(stderr + output.stderr).not.toContain(settings.BOT_TOKEN.split(':')[1]);
});

test('without Stripe the buyer is told why there is no link, and gets it when Stripe is back', async () => {
  const { origin, stripe, skip, people, as, logged } = await mugShop({ settings: { cash: true } });
  const { alice } = people;
  await checkOut(alice, 'mug');
  stripe.faults.set('outage');
  await alice.tap(/card/i);
  await alice.sees('The payment link is on its way');
  for (let wait = 0; wait < 20; wait++) await skip(30_000);
  await alice.sees('The payment service is not answering');
  const buyer = await as(alice);
  const [{ id }] = (await buyer.get('/orders')).items;
  await buyer.waitFor(id, { preparingPayment: true, paymentProblem: { code: 'provider_slow' } });
  expect(await healthOf(origin)).toEqual({ ...well, down: ['stripe'] });

  stripe.faults.clear();
  await skip(30_000);
  const { paymentUrl } = await buyer.waitFor(id, { paymentUrl: expect.any(String), paymentProblem: null });
  stripe.pay(paymentUrl);
  await alice.sees('is paid');
  expect(await healthOf(origin)).toEqual(well);
  expect(['Stripe is out of reach', 'Stripe is back'].map((words) => countOf(logged.join(), words))).toEqual([1, 1]);
});
