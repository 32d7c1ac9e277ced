import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../server/src/database/connect.ts';
import { createTestDatabase } from '../support/database.ts';

test("a busy pool is back with its database well within a pre-checkout query's ten seconds", async () => {
  const url = new URL((await createTestDatabase()).url);
  const target = { host: url.hostname, port: Number(url.port) };
  const door = createServer((socket) => pipeline(socket, createConnection(target), socket, () => {}));
  await once(door.listen(0, '127.0.0.1'), 'listening');
  const { port } = door.address();
  await once(door.close(), 'close');
  url.port = port;
  const { sql, close } = connect(url.href);
  onTestFinished(() => close().finally(() => door.close()));

  const during = await Promise.allSettled(Array.from({ length: 10 }, () => sql`select 1`));
  expect(during.map(({ reason }) => reason.code)).toEqual(Array(10).fill('ECONNREFUSED'));
  await once(door.listen(port, '127.0.0.1'), 'listening');
  await expect.poll(() => sql`select 1`, { timeout: 5000 }).toHaveLength(1);
});
