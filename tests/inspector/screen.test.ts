import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { governedShop } from '../governance/support.ts';
import { mugShop } from '../money/support.ts';
import { expectAccessible } from '../support/axe.ts';
import { usePhones } from '../support/browser.ts';

const openPhone = usePhones();

test("an owner goes from an order to its story and its payment's, and exports it, in a shop with no demo buttons", async () => {
  const { origin, sandbox, bought, quiet } = await mugShop();
  const { id } = await bought();
  await quiet();
  expect((await fetch(`${origin}/sandbox/flip`, { method: 'POST' })).status).toBe(404);
  const { page, app, openApp, press } = await openPhone(sandbox.origin, 'owner', { dark: true });
  await openApp();
  await app.getByRole('button', { name: 'Back office' }).click();
  await app.getByRole('button', { name: 'Inspector' }).click();
  await app.getByRole('searchbox', { name: 'Order number or session id' }).fill('1');
  await app.getByRole('button', { name: /^Record the money/ }).waitFor();
  await expectAccessible(app);
  await press('Back');
  await app.getByRole('button', { name: /^Shop orders/ }).click();
  await app.getByRole('button', { name: /#1/ }).first().click();
  await app.getByRole('button', { name: 'What happened, step by step' }).click();
  await app.getByText('The money arrived').waitFor();

  await app.getByRole('button', { name: 'Export' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(await readFile(await file.path(), 'utf8')).toContain(`order:${id}`);

  await app.getByRole('radio', { name: 'Payment' }).check();
  await app.getByRole('button', { name: /^Get a payment link/ }).click();
  await app.getByRole('radio', { name: 'Data' }).check();
  await app.getByText('Under way: Show the link').waitFor();
  await app.getByRole('radio', { name: 'Whole flow' }).check();
  await expectAccessible(app);
});

test('an owner gives up a stuck import, which takes its file away', async () => {
  const { sandbox, owner, sql, skip, upload, attention } = await governedShop({}, { expectedErrors: /./ });
  await sql`alter table import_staged_chunks rename to mislaid`;
  await upload(owner, 'Name,Price\nCup,2');
  await expect
    .poll(() => skip(60_000).then(attention))
    .toMatchObject([{ kind: 'parked', actions: ['retry', 'cancel'] }]);
  const { app, openApp } = await openPhone(sandbox.origin, 'owner');
  await openApp();
  await app.getByRole('button', { name: 'Back office' }).click();
  await app.getByRole('button', { name: 'Inspector' }).click();
  await app.getByRole('button', { name: /^Import .*Stuck/ }).click();
  await app.getByRole('button', { name: 'Give up' }).click();
  await app.getByText('Delete the file').filter({ visible: true }).first().waitFor();
  await expect.poll(async () => (await attention()).map(({ kind }) => kind)).not.toContain('parked');
  expect(await sql`select from imports`).toHaveLength(0);
}, 180_000);
