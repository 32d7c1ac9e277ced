import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freeAddress, scratchFolder, startServer, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

/** The start fails with a plain message that names the setting. */
async function expectRefusal(settings, name) {
  const { code, stdout, stderr } = await tillroll(settings, 'start');
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(name) });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

test.for([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['BOT_TOKEN', ''],
  ['BOT_TOKEN', 'my_shop_bot'],
  ['BOT_TOKEN', '7000000001:revoked-hunter2'],
  ['PUBLIC_URL', 'shop.example'],
  ['PUBLIC_URL', 'http://shop.example'],
  ['PUBLIC_URL', 'https://shop.example/shop'],
  ['DATABASE_URL', 'mysql://shop:hunter2@127.0.0.1/shop'],
  ['MASTER_KEY', 'hunter2'],
  ['STRIPE_SECRET_KEY', 'pk_live_hunter2'],
  ['STRIPE_SECRET_KEY', 'sk_live_hunter2'],
  ['STRIPE_WEBHOOK_SECRET', 'hunter2'],
  ['TELEGRAM_API_ROOT', 'nowhere'],
  ['STRIPE_API_BASE', 'nowhere'],
])('%s set to "%s" stops the start, which names it and repeats no secret', async ([name, value]) => {
  const { polling } = await createWorld();
  expect(await expectRefusal({ ...polling, [name]: value }, name)).not.toContain('hunter2');
});

test('a webhook secret without a Stripe key names the key', async () => {
  const { polling } = await createWorld();
  await expectRefusal({ ...polling, STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: 'whsec_x' }, 'STRIPE_SECRET_KEY');
});

test('a taken port, a database that is down and a file in place of the data folder are named', async () => {
  const { polling, sandbox } = await createWorld();
  await expectRefusal({ ...polling, PORT: new URL(sandbox.origin).port }, 'PORT');
  const DATABASE_URL = `postgres://shop@127.0.0.1:${(await freeAddress()).PORT}/shop`;
  await expectRefusal({ ...polling, DATABASE_URL }, 'DATABASE_URL');
  const DATA_DIR = join(scratchFolder(), 'file');
  writeFileSync(DATA_DIR, '');
  await expectRefusal({ ...polling, DATA_DIR }, 'DATA_DIR');
});

test('a shop starts only with the master key that it was made with', async () => {
  const { polling } = await createWorld();
  const made = { ...polling, MASTER_KEY: 'a'.repeat(32) };
  expect(await tillroll(made, 'settings', 'set', 'name', 'Mugs')).toMatchObject({ code: 0 });
  await expectRefusal({ ...made, MASTER_KEY: 'b'.repeat(32) }, 'MASTER_KEY');
  await expectRefusal(polling, 'MASTER_KEY');
  expect(await (await startServer(made)).stop()).toMatchObject({ code: 0 });
});

test('an outage at Stripe does not stop the start', async () => {
  const { polling, sandbox } = await createWorld();
  sandbox.stripe.faults.set('outage');
  expect((await fetch(`${(await startServer(polling)).origin}/healthz`)).status).toBe(200);
});

test("the shop's settings are typed as an owner would, and listed without their secret", async () => {
  const { polling } = await createWorld();
  const typed = { name: '1984', currency: 'eur', taxRate: '10,75%', cash: 'true', providerToken: '1:LIVE:hunter2' };
  for (const pair of Object.entries(typed)) await tillroll(polling, 'settings', 'set', ...pair);
  expect((await tillroll(polling, 'settings', 'list', '--json')).json).toMatchObject({
    ...{ name: '1984', currency: 'EUR', taxRate: 107_500, cash: true, providerToken: '(hidden)' },
  });
});

test.for([
  [[], 'Name a command'],
  [['sell'], 'unknown command'],
  [['import'], 'missing required argument'],
  [['import', 'none.csv'], 'There is no file none.csv'],
  [['replay'], '--all'],
  [['settings', 'set', 'colour', 'red'], 'There is no setting "colour"'],
  [['settings', 'set', 'timezone', 'Mars'], 'Europe/Berlin'],
  [['settings', 'set', 'taxRate', '20'], '20%'],
])('with --json, the failing command %j prints one value that says why', async ([args, why]) => {
  const { code, json } = await tillroll((await createWorld()).polling, ...args, '--json');
  expect({ code, json }).toEqual({ code: 1, json: { error: expect.stringContaining(why) } });
});
