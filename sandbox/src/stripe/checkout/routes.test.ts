import { expect, test } from 'vitest';
import { line, startStripe } from '../testing.ts';

const read = async (url, headers) => (await fetch(url, { headers })).text();
const press = (url, outcome) => fetch(url, { method: 'POST', body: new URLSearchParams({ outcome }) });

test('paying waits for the webhook, then returns to the shop, as does a second tap', async () => {
  const { sandbox, open, shop, shopOrigin } = await startStripe();
  const { id, url } = await open();
  expect(await read(url)).toContain('>Pay $20.00<');
  expect((await press(url, 'pay')).url).toBe(`${shopOrigin}/done?id=${id}`);
  expect(shop.events).toMatchObject([{ type: 'checkout.session.completed' }]);
  expect((await press(url, 'pay')).url).toBe(`${shopOrigin}/done?id=${id}`);
  expect(sandbox.ledger().charges).toHaveLength(1);
  expect(await read(url)).toContain('Payment complete');
});

test('the page follows a declined card and a bank debit that fails', async () => {
  const { sandbox, open } = await startStripe();
  const { url } = await open();
  expect(await (await press(url, 'decline')).text()).toContain('The card was declined');
  await press(url, 'delay');
  expect(await read(url)).toContain('Waiting for the bank');
  sandbox.settleDelayed(url, false);
  expect(await read(url)).toContain('The bank refused the debit');
});

test('an expired or unknown checkout cannot be paid', async () => {
  const { sandbox, open, clock } = await startStripe();
  const { url } = await open();
  clock.now += 24 * 3600_000;
  expect(await (await press(url, 'pay')).text()).toContain('This checkout has expired');
  expect((await press(`${url}0`, 'pay')).status).toBe(404);
  expect(sandbox.ledger().charges).toEqual([]);
});

test("the language is the Session's, else the browser's", async () => {
  const { open } = await startStripe();
  const russian = { 'Accept-Language': 'ru-RU,ru' };
  expect(await read((await open({ locale: 'ru' })).url)).toContain('>Оплатить');
  expect(await read((await open({ locale: 'auto' })).url, russian)).toContain('>Оплатить');
  expect(await read((await open({ locale: 'en' })).url, russian)).toContain('>Pay');
});

test('names stay text, and krónur are shown whole', async () => {
  const { open } = await startStripe();
  const page = await read((await open({ line_items: [line(50_000, 'isk', '<b>Tea</b>')] })).url);
  expect(page).toContain('&lt;b&gt;Tea&lt;/b&gt;');
  expect(page).toMatch(/>Pay ISK\s500</);
});
