import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { clientsFor } from '../../server/src/database/dump.ts';
import { signIn } from '../support/client.ts';
import { joinCodeIn, startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorldAt } from './world.ts';

/** Far from today, so that a test which leans on the real clock fails at once, and not some day later. */
const longAgo = Date.UTC(2026, 0, 5, 12);

async function leaveOrdersOpen({ env, sandbox, sql }) {
  const { people, stripe } = sandbox;
  const server = await startServer(env);
  const owner = await takeOwnership(server, sandbox);
  await owner.put('/staff/policy', { policy: { refunds: { roles: ['manager'], approveAbove: { USD: 500 } } } });
  const mug = await owner.addProduct({ stock: 10 });
  const game = await owner.addProduct({ title: 'Game', digital: { type: 'key', stars: 50 } });
  await owner.post(`/staff/variants/${game}/keys`, { keys: ['KEY-ONE'] });
  for (const person of [people.alice, people.boris]) person.allowWriting();
  const [alice, manager] = [await signIn(server.origin, people.alice), await signIn(server.origin, people.boris)];
  const invitation = JSON.stringify(await owner.post('/staff/invitations', { role: 'manager' }));
  await manager.post('/me/invitation', { token: joinCodeIn(invitation).replace('join-', '') });

  async function bought() {
    const { id, paymentUrl } = await alice.order(mug);
    stripe.pay(paymentUrl);
    return (await alice.waitFor(id, { paid: true })).id;
  }
  const [waiting, refunded, held] = [await bought(), await bought(), await bought()];
  const refund = (id, amount) => manager.post(`/staff/orders/${id}/refunds`, { what: { amount }, reason: 'Chipped' });
  await refund(refunded, 300);
  await expect.poll(() => sql`select from refunds where status = 'succeeded'`).toHaveLength(1);
  await expect(refund(held, 700)).rejects.toMatchObject({ code: 'needs_approval' });
  const [unpaid, digital] = [await alice.order(mug), await alice.order(game, { method: 'stars' })];
  await expect.poll(() => sql`select from notices`).toHaveLength(0);
  await server.stop();
  return { waiting, refunded, held, unpaid: unpaid.id, digital: digital.id };
}

/** Plain SQL, less the lines that only the newest servers and clients know. */
async function dumpAsText({ db, url }) {
  const { folder } = await clientsFor({ db });
  const script = execFileSync(join(folder, 'pg_dump'), ['--no-owner', '--no-acl', url], { maxBuffer: 2 ** 26 });
  return String(script).replaceAll(/^(\\(un)?restrict .*|SET transaction_timeout .*)\n/gm, '');
}

test(`a shop of version ${manifest.version} is saved with its orders open`, async () => {
  const world = await createWorldAt(longAgo);
  const { env, sandbox } = world;
  writeFileSync(join(env.DATA_DIR, 'master.key'), 'no secret: this key opens only a made-up shop\n');
  const orders = await leaveOrdersOpen(world);
  const { json: seal } = await tillroll(env, 'seals', 'make', '--json');
  const { json: key } = await tillroll(env, 'seals', 'key', '--json');
  const files = {
    'database.sql': await dumpAsText(world),
    'sandbox.json': JSON.stringify({ telegram: sandbox.telegram.state, stripe: sandbox.stripe.state }),
    'facts.json': JSON.stringify({ savedAt: world.now(), orders, seal: seal.digest, ...key }, null, 2),
  };

  const folder = join(import.meta.dirname, 'saved', manifest.version);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(env.DATA_DIR, join(folder, 'data'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), `${text.trimEnd()}\n`);
});
