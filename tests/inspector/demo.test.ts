import { expect, test } from 'vitest';
import { holdPglite } from '../../server/src/database/pglite.ts';
import { expectAccessible } from '../support/axe.ts';
import { usePhones } from '../support/browser.ts';
import { scratchFolder, signInToDemo, startServer } from '../support/process.ts';

const openPhone = usePhones();

async function orderEspresso(server) {
  const alice = await signInToDemo(server, 'alice');
  const order = await alice.order((await alice.get('/products?q=espresso')).items[0].variants[0].id);
  const pay = () => fetch(order.paymentUrl, { method: 'POST', body: new URLSearchParams({ outcome: 'pay' }) });
  return { alice, id: order.id, pay };
}

test('beside the phone, the inspector follows an order through a crash, a repeated webhook and an edited row', async () => {
  const server = await startServer({ DATA_DIR: scratchFolder() });
  const { page, press } = await openPhone(server.origin, 'alice');
  const panel = page.getByRole('region', { name: 'Inspector' });
  const app = page.frameLocator('iframe[title="Back office"]');
  const verify = () => app.getByRole('button', { name: 'Verify' }).click();
  await app.getByText('Place an order').waitFor();
  const { alice, id, pay } = await orderEspresso(server);
  await app.getByText('Customers order for themselves').waitFor();

  await press('Crash the server');
  await panel.getByText('The server is down').waitFor();
  const [pid] = (await panel.getByText(/is killed/).textContent()).match(/\d+/);
  expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
  await expect.poll(async () => (await fetch(`${server.origin}/healthz`)).status).toBe(200);
  await pay();
  await app.getByText('The money arrived').waitFor();
  await alice.waitFor(id, { paid: true });

  await press('Repeat a webhook');
  await panel.getByText('sent its last webhook again').waitFor();
  await press('Edit a journal row');
  await panel.getByText('Now press Verify').waitFor();
  await verify();
  await app.getByText('Step 1 is not as it was recorded').waitFor();
  await press('Put the row back');
  await panel.getByText('The row is as it was').waitFor();
  await verify();
  await app.getByText('Every step replays exactly').waitFor();
  expect(await app.getByText('The money arrived').count()).toBe(1);
  await expectAccessible(app);

  await app.getByRole('slider').fill('3');
  await app.getByRole('radio', { name: 'What if' }).check();
  await app.getByRole('combobox', { name: 'What came in' }).selectOption({ label: 'Time ran out' });
  await app.getByText('Next: Stop the payment').waitFor();
  await expectAccessible(app);
  expect(await server.stop()).toMatchObject({ code: 0 });
}, 180_000);

test('on PGlite too, the demo comes back from a crash with its order', async () => {
  const settings = { DATA_DIR: scratchFolder() };
  await (await holdPglite(settings.DATA_DIR)).release();
  const server = await startServer(settings);
  const { alice, id, pay } = await orderEspresso(server);
  const health = () =>
    fetch(`${server.origin}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await fetch(`${server.origin}/sandbox/flip`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ provider: 'Shop', id: 'crash' }),
  });
  await expect.poll(health).toBe(false);
  await expect.poll(health, { timeout: 60_000 }).toBe(true);
  await pay();
  await alice.waitFor(id, { paid: true });
}, 180_000);
