import { directionOf } from '@tillroll/shared';
import { html } from 'hono/html';
import type { Texts } from '../texts.ts';

/** Where Checkout sends the buyer. That browser knows nothing of Telegram, so the page only leads back to it. */
export function returnPage(texts: Texts, { language, shop, link }: { language: string; shop: string; link: string }) {
  const t = texts.translator(language);
  return html`<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${shop}</title>
  <style>
    :root { color-scheme: light dark; font: 17px/1.4 system-ui, sans-serif; }
    main { display: grid; place-content: center; gap: 12px; min-height: 85vh; padding: 24px; text-align: center; }
    h1, p { margin: 0; max-width: 20em; overflow-wrap: anywhere; }
    h1 { font-size: 24px; }
    a { margin-top: 16px; padding: 14px 24px; border-radius: 12px; background: #1c75c2; color: #fff; font-weight: 600; text-decoration: none; }
  </style>
  <main>
    <h1 dir="auto">${shop}</h1>
    <p>${t('returnPage.text')}</p>
    <a href="${link}">${t('returnPage.button')}</a>
  </main>
</html>`;
}
