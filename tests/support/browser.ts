import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { launchChromium } from './chromium.ts';

export type Phone = ReturnType<typeof controlsOf>;

interface Screen {
  dark?: boolean;
  height?: number;
}

/** Chromium logs these for every refusal by the API and for every link that leaves the sandbox. */
const expectedNoise = /^Failed to load resource|https:\/\/t\.me/;

/**
 * One Chromium for the calling test file. The result opens the sandbox's phone page, 360 px wide, as one of its people.
 * Pages close after each test, which fails if any of their frames threw or logged an error.
 */
export function usePhones() {
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const seen = [...errors];
    await Promise.all(browser.contexts().map((context) => context.close()));
    errors.length = 0;
    if (seen.length > 0) throw new Error(`The page had errors:\n${seen.join('\n')}`);
  });
  afterAll(() => browser?.close());

  return async (origin: string, person: 'alice' | 'boris' | 'owner', { dark = false, height = 780 }: Screen = {}) => {
    const page = await browser.newPage({
      viewport: { width: 360, height },
      colorScheme: dark ? 'dark' : 'light',
      reducedMotion: 'reduce',
    });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on(
      'console',
      (line) => line.type() === 'error' && !expectedNoise.test(line.text()) && errors.push(line.text()),
    );
    await page.goto(`${origin}/?as=${person}`);
    return controlsOf(page);
  };
}

function controlsOf(page: Page) {
  const chat = page.getByRole('log', { name: 'Messages' });
  const sheet = page.getByRole('region', { name: 'Mini App' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    page,
    chat,
    /** The Mini App's own document. */
    app: page.frameLocator('iframe[title="Mini App"]'),
    /** The page that a link opened, such as Stripe's Checkout. */
    browser: page.frameLocator('iframe[title="Browser"]'),
    /** Presses one of Telegram's own buttons, such as `START`, `Back`, `Minimise Mini App` or `Close browser`. */
    press,
    /** Telegram's main button, under the Mini App, once it has this text. */
    mainButton: (name: string | RegExp) => sheet.getByRole('button', { name }),
    /** Opens the Mini App from the menu button, which a chat has once it is started. */
    openApp: () => page.locator('.menu-button').click(),
    /** Taps the newest button so labelled in the chat. */
    tap: (name: string | RegExp) => chat.getByRole('button', { name }).last().click(),
    async say(text: string) {
      await page.getByRole('textbox', { name: 'Message' }).fill(text);
      await press('Send');
    },
    /** Pays the invoice that Telegram is showing. */
    payInvoice: () => page.getByRole('dialog', { name: 'Payment' }).getByRole('button', { name: /^Pay/ }).click(),
  };
}
