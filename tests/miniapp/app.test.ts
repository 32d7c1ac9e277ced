import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { languages, texts } from '../../locales/index.ts';
import { launchChromium, launchUrl } from '../support/chromium.ts';
import { startShop } from '../support/shop.ts';
import { checkOut, useMiniApp } from './steps.ts';

const open = useMiniApp();

const frameOf = ({ page }) => page.frames().find((frame) => frame.url().includes('/app/'));

test.each([
  ['alice', 'en'],
  ['boris', 'ru'],
])(
  "%s's first screen needs at most 150 kB of gzipped JavaScript, with %s alone and no back office",
  async (person, language) => {
    const phone = await open(await startShop({ cafe: true }), person);
    await phone.shows('Espresso');
    // The first screen is all that is asked for before the later pages are fetched ahead.
    const requested = () =>
      frameOf(phone).evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const isAhead = (url) => /\/buying-.*\.js$/.test(url);
    await expect.poll(async () => (await requested()).some(isAhead)).toBe(true);
    const all = await requested();
    const loaded = all.slice(0, all.findIndex(isAhead));
    const scripts = await Promise.all(
      loaded.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
    );
    const code = scripts.join();
    expect(languages.filter((one) => code.includes(texts[one].app.cart.emptyText))).toEqual([language]);
    expect(code).not.toContain('refund-quote');
    expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThanOrEqual(150_000);
  },
);

test("the first screen's data is asked for before the app's code has come, and not again for it", async () => {
  const { origin, people } = await startShop({ cafe: true });
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.addInitScript('window.TelegramWebviewProxy = { postEvent() {} }');
  const asked = [];
  page.on('response', (response) => asked.push(...(/\/api\/(\w+)/.exec(response.url())?.slice(1) ?? [])));
  const code = Promise.withResolvers();
  await page.route('**/first-screen-*.js', (route) => code.resolve(route));
  await page.goto(launchUrl(origin, people.alice), { waitUntil: 'commit' });
  await expect
    .poll(() => asked.toSorted())
    .toEqual(['auth', 'cart', 'categories', 'me', 'products', 'schedule', 'shop']);
  await page.route('**/api/**', (route) => route.abort());
  await (await code.promise).continue();
  await page.getByRole('article', { name: 'Espresso' }).waitFor();
});

test.each(['br', 'gzip', 'identity'])("the app's code is sent as %s, to be kept for good", async (encoding) => {
  const { origin } = await startShop();
  const [path] = /\/app\/assets\/first-screen[^"]+\.js/.exec(await (await fetch(`${origin}/app/`)).text());
  const response = await fetch(origin + path, { headers: { 'Accept-Encoding': encoding } });
  expect(response.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
  expect(response.headers.get('Cache-Control')).toContain('immutable');
  expect(await response.text()).toBe(
    await readFile(new URL(`../../miniapp/dist${path.slice(4)}`, import.meta.url), 'utf8'),
  );
});

test('the focused field stays in view when a keyboard takes half the screen', async () => {
  const alice = await open(await startShop({ cafe: true }), 'alice');
  await checkOut(alice, 'Avocado toast');
  await alice.pick('Delivery');

  async function staysInView(name) {
    await alice.page.setViewportSize({ width: 360, height: 780 });
    const field = alice.named('textbox', name);
    await field.click();
    await alice.page.setViewportSize({ width: 360, height: 400 });
    const isInView = (input) => {
      const { x, top, bottom } = input.getBoundingClientRect();
      return innerHeight < 400 && [top + 1, bottom - 1].every((y) => document.elementFromPoint(x + 5, y) === input);
    };
    await expect.poll(() => field.evaluate(isInView), { message: name }).toBe(true);
  }
  await staysInView('Phone');
  await staysInView('Note');
  await alice.click('Company details');
  await staysInView('Tax ID');
});

test('a long catalogue loads as it scrolls, and going back returns to the same place', async () => {
  const shop = await startShop();
  for (let number = 1; number <= 26; number++) await shop.owner.addProduct({ title: `Mug ${number}` });
  const alice = await open(shop, 'alice');
  await alice.text('Mug 24').scrollIntoViewIfNeeded();
  await alice.click('Mug 26');
  await alice.mainButton('Add to cart').waitFor();
  await alice.press('Back');
  await alice.shows('Mug 1');
  expect(await alice.app.getByRole('main').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1000);
});

test('links open a product or an order', async () => {
  const shop = await startShop();
  const mug = await shop.owner.addProduct({ description: 'Holds tea.' });
  const { id, lines } = await (await shop.as(shop.people.alice)).order(mug);
  const alice = await open(shop, 'alice');
  await alice.shows('Mug');
  const links = {
    [`product=${lines[0].product}`]: 'Holds tea.',
    [`order=${id}`]: 'Order #1',
    [`tgWebAppStartParam=p${lines[0].product}`]: 'Holds tea.',
    [`tgWebAppStartParam=o${id}`]: 'Order #1',
    'order=missing': 'That could not be found.',
  };
  for (const [query, words] of Object.entries(links)) {
    const frame = frameOf(alice);
    await frame.goto(Object.assign(new URL(frame.url()), { search: query }).href);
    await alice.shows(words);
  }
});

test('an expired token is renewed unnoticed, until the init data is stale too', async () => {
  const shop = await startShop();
  await shop.owner.addProduct();
  const alice = await open(shop, 'alice');
  await alice.shows('Mug');
  await shop.sql`delete from sign_ins`;
  await alice.click('Add Mug');
  const api = await shop.as(shop.people.alice);
  await expect.poll(async () => (await api.get('/cart')).total).toBe(1000);

  await shop.skip(25 * 3600_000);
  await (await shop.newcomer('manager')).addProduct({ title: 'News that makes the app ask again' });
  await alice.shows('Please open the shop again');
});

test('outside Telegram the app says where to open it', async () => {
  const shop = await startShop();
  const { page } = await open(shop, 'alice');
  await page.goto(`${shop.origin}/app/`);
  expect(await page.getByRole('heading').textContent()).toBe('Open this shop in Telegram');
});

test('a buyer whom the bot may not write to is asked before the order is placed', async () => {
  const shop = await startShop();
  await shop.owner.addProduct();
  const person = shop.people.alice;
  const alice = await open(shop, 'alice');
  await alice.shows('Mug');
  person.block();
  const url = new URL(frameOf(alice).url());
  const launch = new URLSearchParams(url.hash.slice(1));
  launch.set('tgWebAppData', person.initData());
  await frameOf(alice).goto(`${url.origin}${url.pathname}?again#${launch}`);

  await checkOut(alice, 'Mug');
  await alice.mainButton('Place order').click();
  await alice.press('Allow');
  await alice.shows('Awaiting payment');
  expect(person.chat.blocked).toBe(false);
});
