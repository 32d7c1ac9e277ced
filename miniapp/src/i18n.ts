import app from '@tillroll/locales/en/app.json';
import common from '@tillroll/locales/en/common.json';
import { createI18n, formatMoney, matchLanguage, timeFormatter } from '@tillroll/shared';
import { useTranslation } from 'react-i18next';
import { createStore } from './store.ts';

/** English is every language's fallback, and so always loaded. */
export const i18n = createI18n({ en: { app, common } });

type Loaders = Record<string, () => Promise<object>>;

const filesOf = (loaders: Loaders) =>
  Object.entries(loaders).map(([path, load]) => {
    const [language = '', namespace = ''] = path.replace('.json', '').split('/').slice(-2);
    return { language, namespace, load };
  });

const files = filesOf(
  import.meta.glob<object>(['../../locales/*/{app,common}.json', '!../../locales/en/*'], { import: 'default' }),
);

const loadLanguage = (language: string) =>
  Promise.all(
    files
      .filter((file) => file.language === language)
      .map(async ({ namespace, load }) => i18n.addResourceBundle(language, namespace, await load())),
  );

let wanted = 'en';

/** Adds a lazy chunk's texts: the reader's language and English now, any other when it is chosen. */
export async function addTexts(loaders: Loaders) {
  files.push(...filesOf(loaders));
  await Promise.all([...new Set(['en', wanted])].map(loadLanguage));
}

/** Loads a language and switches to it, unless another was asked for meanwhile. */
export async function speak(language: string) {
  wanted = language;
  await loadLanguage(language);
  if (wanted !== language || i18n.language === language) return;
  document.documentElement.lang = language;
  await i18n.changeLanguage(language);
}

/** The client's language serves until the stored choice is known. */
export function guessLanguage(tag: string) {
  const offered = files.map(({ language }) => language);
  speak(matchLanguage(tag, offered) ?? 'en').catch(console.warn);
}

/** The shop's, which is known before any page is shown. */
export const timeZone = createStore('UTC');

const namespaces = ['common', 'app'] as const;

/** Texts, amounts and times in the reader's language. Times are on the shop's clock. */
export function useTexts() {
  const { t } = useTranslation(namespaces);
  const language = i18n.language ?? 'en';
  const zone = timeZone.useValue();
  return {
    t,
    language,
    money: (amount: number, currency: string) => formatMoney(amount, currency, language),
    time: timeFormatter(language, zone, Date.now()),
  };
}
