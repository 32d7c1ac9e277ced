import type { Person } from '@tillroll/sandbox';
import type { BrowserContext } from 'playwright-core';
import { launchUrl } from '../../tests/support/chromium.ts';

export interface Network {
  latencyMs: number;
  downKbps: number;
  upKbps: number;
}

export const cpuSlowdown = 4;

/** Runs in the page. It plays a native client's bridge, and notes when the frame with the first product is drawn. */
const watcher = `
  window.TelegramWebviewProxy = { postEvent() {} };
  window.productsShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('article.product-card')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });`;

const transferred = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`;

/** Opens the Mini App in a new page, as Telegram does. Only the context's HTTP cache outlives a visit. */
export async function visit(context: BrowserContext, origin: string, person: Person, network: Network) {
  await using page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: network.latencyMs,
    downloadThroughput: (network.downKbps * 1024) / 8,
    uploadThroughput: (network.upKbps * 1024) / 8,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  await page.addInitScript(watcher);
  await page.goto(launchUrl(origin, person), { waitUntil: 'commit' });
  // Playwright's own waiting would poll in the page, on the slowed CPU.
  const giveUp = 'new Promise((_, reject) => setTimeout(reject, 60000, new Error("No products are shown")))';
  const ms = await page.evaluate<number>(`Promise.race([productsShown, ${giveUp}])`);
  return { ms, kilobytes: (await page.evaluate<number>(transferred)) / 1000 };
}
