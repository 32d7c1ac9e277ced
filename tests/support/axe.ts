import axe from 'axe-core';
import type { FrameLocator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** Fails on a serious or critical axe finding in what a page shows now, or a frame such as `phone.app`. */
export async function expectAccessible(screen: Page | FrameLocator) {
  const root = screen.locator('html');
  // Evaluated rather than added as a script, which the page's content security policy would refuse.
  await root.evaluate((_, source) => 'axe' in globalThis || new Function(source)(), axe.source);
  const { violations } = await root.evaluate(() => globalThis.axe.run({ iframes: false, resultTypes: ['violations'] }));
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings).toEqual([]);
}
