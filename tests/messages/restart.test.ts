import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { signIn } from '../support/client.ts';
import { freeAddress, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

test('a broadcast whose server is killed half-way still reaches everybody', { timeout: 180_000 }, async () => {
  const world = await createWorld();
  const { telegram } = world.sandbox;
  const { origin, PORT } = await freeAddress();
  const settings = { ...world.withWebhooks(origin), PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, world.sandbox);
  // More than one chunk of the outbox.
  const readers = Array.from({ length: 130 }, (_, at) =>
    telegram.user({ id: 7_500_000_000 + at, first_name: 'Guest' }),
  );
  for (const reader of readers) {
    reader.allowWriting();
    await signIn(origin, reader);
  }
  const got = (times) => readers.filter((reader) => textsOf(reader, /Big sale/).length >= times).length;

  await owner.post('/staff/broadcasts', { texts: [{ language: 'en', text: 'Big sale' }] });
  await expect.poll(() => got(1)).toBeGreaterThan(10);
  await server.stop('SIGKILL');
  expect(got(1)).toBeLessThan(readers.length);
  await startServer(settings);
  await expect
    .poll(async () => (await owner.get('/staff/broadcasts')).items, { timeout: 60_000, interval: 200 })
    .toMatchObject([{ status: 'done', sent: 131 }]);
  expect(got(1)).toBe(readers.length);
  // Only what was under way at the moment of the kill can come twice.
  expect(got(2)).toBeLessThanOrEqual(8);
});
