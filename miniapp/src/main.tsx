import './ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { cache } from './api/cache.ts';
import { desktopToken, takeLinkToken } from './api/desktop.ts';
import { underWay } from './api/head-start.ts';
import { followSystemTheme } from './browser.ts';
import { guessLanguage, i18n } from './i18n.ts';
import { App } from './shell/App.tsx';
import { lazyFrom } from './shell/lazy.ts';
import { followLink } from './shell/links.ts';
import { OutsideTelegram } from './shell/OutsideTelegram.tsx';
import { connect, launch } from './telegram.ts';
import { keepFocusInView } from './ui/keyboard.ts';

const Desktop = lazyFrom(() => import('./staff/desktop/Desktop.tsx'))((chunk) => chunk.Desktop);

function inTelegram({ startParam }: NonNullable<typeof launch>) {
  connect();
  followLink(new URLSearchParams(location.search), startParam);
  return <App />;
}

function inBrowser() {
  followSystemTheme();
  const link = takeLinkToken();
  if (!link && !desktopToken.get()) return <OutsideTelegram />;
  return (
    <Suspense>
      <Desktop link={link} />
    </Suspense>
  );
}

const app = launch ? inTelegram(launch) : inBrowser();
keepFocusInView();
const guessing = guessLanguage(launch?.language ?? navigator.language);
// In Telegram the texts load beside the shop's data, which the first page waits for anyway.
// Rendering holds the thread, so the requests for that data have to leave first.
await (launch ? underWay() : guessing);

createRoot(document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <QueryClientProvider client={cache}>{app}</QueryClientProvider>
    </I18nextProvider>
  </StrictMode>,
);
