import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clientsFor } from '../../server/src/database/dump.ts';
import { signIn } from '../support/client.ts';
import { scratchFolder, startServer, tillroll } from '../support/process.ts';
import { createWorldAt } from './world.ts';

const saved = join(import.meta.dirname, 'saved');

/** The shop, its Telegram and its Stripe as a version left them, with every clock put back to that moment. */
async function unpack(version) {
  const folder = join(saved, version);
  const { savedAt, ...facts } = JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'));
  const stateFile = join(scratchFolder(), 'sandbox.json');
  cpSync(join(folder, 'sandbox.json'), stateFile);
  const world = await createWorldAt(savedAt, { stateFile, empty: true });
  cpSync(join(folder, 'data'), world.env.DATA_DIR, { recursive: true });
  const psql = join((await clientsFor(world)).folder, 'psql');
  execFileSync(psql, ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--file', join(folder, 'database.sql'), world.url]);
  return { ...world, ...facts };
}

test.for(readdirSync(saved))(
  'the orders that version %s left open are finished, and everything replays and verifies',
  { timeout: 240_000 },
  async (version) => {
    const { env, sandbox, sql, orders, seal, publicKey } = await unpack(version);
    const { people, stripe } = sandbox;
    const server = await startServer(env);
    const [owner, alice] = [await signIn(server.origin, people.owner), await signIn(server.origin, people.alice)];

    stripe.pay((await alice.waitFor(orders.unpaid, { status: 'awaiting_payment' })).paymentUrl);
    await people.alice.payInvoice((await alice.get(`/orders/${orders.digital}`)).paymentUrl);
    await people.alice.sees('KEY-ONE');
    expect((await people.owner.sees('Approval needed')).text).toContain('Chipped');
    await people.owner.tap('Approve');
    await expect.poll(() => sql`select from refunds where status = 'succeeded'`).toHaveLength(2);
    for (const id of [orders.waiting, orders.refunded, orders.held, orders.unpaid]) {
      await alice.waitFor(id, { paid: true, status: 'confirmed' });
      await owner.post(`/orders/${id}/steps`, { step: 'done' });
    }
    for (const id of Object.values(orders)) await alice.waitFor(id, { status: 'done' });

    const documentsOf = async (id) => (await alice.get(`/orders/${id}/documents`)).items;
    const documents = async () => (await Promise.all(Object.values(orders).map(documentsOf))).flat();
    await expect.poll(async () => new Set((await documents()).map(({ number }) => number)).size).toBe(7);
    expect(stripe.ledger()).toMatchObject({
      charges: Array(4).fill({ amount: 1000 }),
      refunds: [{ amount: 300 }, { amount: 700 }],
    });
    expect((await owner.get('/staff/attention')).items).toEqual([]);
    expect(await sql`select stock, held from variants order by id`).toMatchObject([
      { stock: 6, held: 0 },
      { stock: 0, held: 0 },
    ]);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: expect.not.stringContaining('"err"') });

    for (const command of [
      ['replay', '--all'],
      ['verify', `--seal=${seal}`, `--key=${publicKey}`],
    ]) {
      const { code, json } = await tillroll(env, ...command, '--json');
      expect({ code, ...json }).toMatchObject({ code: 0, failed: 0 });
      expect(json.sessions).toBeGreaterThan(Object.keys(orders).length);
    }
  },
);
