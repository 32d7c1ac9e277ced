import './ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { cache } from './api/cache.ts';
import { guessLanguage, i18n } from './i18n.ts';
import { App } from './shell/App.tsx';
import { followLink } from './shell/links.ts';
import { OutsideTelegram } from './shell/OutsideTelegram.tsx';
import { connect, launch } from './telegram.ts';
import { keepFocusInView } from './ui/keyboard.ts';

if (launch) {
  connect();
  followLink(new URLSearchParams(location.search), launch.startParam);
}
keepFocusInView();
guessLanguage(launch?.language ?? navigator.language);

createRoot(document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <QueryClientProvider client={cache}>{launch ? <App /> : <OutsideTelegram />}</QueryClientProvider>
    </I18nextProvider>
  </StrictMode>,
);
