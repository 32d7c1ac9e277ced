import { execFileSync } from 'node:child_process';
import type { Person } from '@tillroll/sandbox';
import { chromium } from 'playwright-core';

/** The Chromium on PATH, since Playwright's own is never downloaded. */
export function launchChromium() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath });
}

/** The address at which Telegram for Android opens the Mini App, with a theme that leaves most colours out. */
export function launchUrl(origin: string, person: Person) {
  const launch = new URLSearchParams({
    tgWebAppData: person.initData(),
    tgWebAppVersion: '8.0',
    tgWebAppPlatform: 'android',
    tgWebAppThemeParams: JSON.stringify({ bg_color: '#ffffff', text_color: '#000000' }),
  });
  return `${origin}/app/#${launch}`;
}
