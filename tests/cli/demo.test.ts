import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdPglite } from '../../server/src/database/pglite.ts';
import { createTestDatabase } from '../support/database.ts';
import { pdfText } from '../support/pdf.ts';
import { scratchFolder, signInToDemo, startServer, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

async function buyEspresso(server) {
  const alice = await signInToDemo(server, 'alice');
  const { items } = await alice.get('/products?q=espresso');
  const { id, paymentUrl } = await alice.order(items[0].variants[0].id);
  await fetch(paymentUrl, { method: 'POST', body: new URLSearchParams({ outcome: 'pay' }) });
  await alice.waitFor(id, { paid: true });
  return id;
}

// A folder that PGlite made stays on PGlite, as on a machine without PostgreSQL.
test.for(['postgres', 'pglite'])(
  'the demo sells on its own %s, and keeps the sale over a restart',
  async (kind) => {
    const settings = { DATA_DIR: scratchFolder() };
    if (kind === 'pglite') await (await holdPglite(settings.DATA_DIR)).release();
    const first = await startServer(settings);
    const id = await buyEspresso(first);
    const { items } = await (await signInToDemo(first, 'boris')).get('/products');
    expect(await first.stop()).toMatchObject({ code: 0 });
    expect(existsSync(join(settings.DATA_DIR, 'postgres'))).toBe(kind === 'postgres');
    expect(existsSync(join(settings.DATA_DIR, 'postgres/data/postmaster.pid'))).toBe(false);

    const second = await startServer(settings);
    const owner = await signInToDemo(second, 'owner');
    expect((await owner.get('/products')).items).toEqual(items);
    expect(pdfText(await owner.bytes(`/orders/${id}/receipt.pdf`))).toMatch(/Espresso.*\$2\.40/);
    await buyEspresso(second);
    expect(second.output.stderr).toBe('');
  },
  120_000,
);

test('the demo answers no request that is proxied or comes from another site', async () => {
  const { origin } = await startServer({ DATA_DIR: scratchFolder(), DATABASE_URL: (await createTestDatabase()).url });
  async function status(path, headers) {
    const [response] = await once(get(origin + path, { headers }), 'response');
    response.destroy();
    return response.statusCode;
  }
  const foreign = [
    { Host: 'shop.example' },
    { Origin: 'https://shop.example' },
    { Origin: 'null' },
    { 'X-Forwarded-For': '203.0.113.1' },
    { Forwarded: 'for=203.0.113.1' },
    { Via: '1.1 proxy' },
  ];
  for (const path of ['/healthz', '/sandbox/events']) {
    expect(await status(path, { Origin: origin })).toBe(200);
    for (const headers of foreign) expect(await status(path, headers), JSON.stringify(headers)).toBe(403);
  }
});

test.for([
  ['PUBLIC_URL', 'https://shop.example'],
  ['HOST', '0.0.0.0'],
])('the demo does not start with %s=%s', async ([name, value]) => {
  const result = await tillroll({ DATA_DIR: scratchFolder(), [name]: value }, 'start');
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(name) });
});

test("the demo and a real shop refuse each other's data", async () => {
  const [real, demo] = [(await createWorld()).polling, (await createWorld()).polling];
  const asDemo = ({ DATA_DIR, DATABASE_URL }) => ({ DATA_DIR, DATABASE_URL });
  await Promise.all([real, asDemo(demo)].map((settings) => tillroll(settings, 'settings', 'list')));
  expect(await tillroll(asDemo(real), 'start')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/real shop's/),
  });
  expect(await tillroll(demo, 'start')).toMatchObject({ code: 1, stderr: expect.stringMatching(/demo's data/) });
});
