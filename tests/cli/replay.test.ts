import { expect, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

test('a sale replays with Telegram and Stripe gone, until one value in its journal is edited', async () => {
  const { polling, sandbox, sql } = await createWorld();
  const server = await startServer(polling);
  const owner = await takeOwnership(server, sandbox);
  const alice = await signIn(server.origin, sandbox.people.alice);
  const { id, paymentUrl } = await alice.order(await owner.addProduct({ price: 1234 }));
  sandbox.stripe.pay(paymentUrl);
  await alice.waitFor(id, { paid: true });
  await server.stop();
  const replay = (...args) => tillroll(polling, 'replay', ...args);
  const session = `order:${id}`;

  const calls = () => [sandbox.telegram.calls(), sandbox.stripe.requests()];
  const before = calls();
  const [counts] = await sql`select count(distinct session)::int as sessions, count(*)::int as entries from journal`;
  expect(await replay(session, '--json')).toMatchObject({ code: 0, json: { sessions: 1, failed: 0 } });
  expect(await replay('--all')).toMatchObject({ code: 0, stdout: expect.stringContaining('0 failed') });
  expect(calls()).toEqual(before);
  await sandbox.close();
  expect(await replay('--all', '--json')).toMatchObject({ code: 0, stderr: '', json: { ...counts, failed: 0 } });

  await sql`update journal set entry = jsonb_set(entry::jsonb, '{event,at}', '1') where session = ${session} and seq = 3`;
  expect(await replay('--all')).toMatchObject({ code: 1, stdout: expect.stringContaining(`${session}, entry 3:`) });
  expect(await replay(session, '--json')).toMatchObject({
    code: 1,
    json: { failed: 1, differences: [{ session, entry: 3 }] },
  });
  expect(await replay(`payment:${id}.1`)).toMatchObject({ code: 0 });
  expect(await replay('order:none')).toMatchObject({ code: 1, stderr: expect.stringContaining('no session') });
});
