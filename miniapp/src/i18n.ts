import { failure, loading } from '@tillroll/locales/en/app.json';
import {
  addWording,
  createI18n,
  directionOf,
  formatCount,
  formatMoney,
  isolate,
  matchLanguage,
  timeFormatter,
  type Wording,
  withIsolation,
  wordingOf,
} from '@tillroll/shared';
import { useTranslation } from 'react-i18next';
import { createStore } from './store.ts';

/** No language is built in, only the words for saying that the rest did not load. */
export const i18n = createI18n({ en: { app: { failure, loading } } });

/** Each gives a file's JSON as text. */
type Loaders = Record<string, () => Promise<string>>;

const filesOf = (loaders: Loaders) =>
  Object.entries(loaders).map(([path, load]) => {
    const [language = '', namespace = ''] = path.replace('.json', '').split('/').slice(-2);
    return { language, namespace, load };
  });

const files = filesOf(
  import.meta.glob<string>('../../locales/*/{app,common}.json', { query: '?raw', import: 'default' }),
);

/** The owner's words, by language, as the server last gave them. */
const reworded: Record<string, Wording> = {};

async function loadLanguage(language: string) {
  const own = files.filter((file) => file.language === language);
  const loaded = await Promise.all(own.map(async ({ namespace, load }) => [namespace, JSON.parse(await load())]));
  const wording = { ...wordingOf(Object.fromEntries(loaded)), ...reworded[language] };
  addWording(i18n, language, withIsolation(language, wording));
}

let wanted = 'en';

/** Adds a lazy chunk's texts: the reader's language and English, its fallback, now, and any other when it is chosen. */
export async function addTexts(loaders: Loaders) {
  files.push(...filesOf(loaders));
  await Promise.all([...new Set(['en', wanted])].map(loadLanguage));
}

/** Those that lack some of the storefront's texts, as the build found. Only their readers fetch English too. */
const partial: string[] = import.meta.env.PARTIAL_LANGUAGES;

let shown = '';

/** Loads a language and switches to it, unless another was asked for meanwhile. */
export async function speak(language: string, wording = reworded[language] ?? {}) {
  wanted = language;
  reworded[language] = wording;
  await Promise.all([loadLanguage(language), partial.includes(language) && loadLanguage('en')]);
  const loaded = JSON.stringify([language, reworded[language]]);
  if (wanted !== language || shown === loaded) return;
  shown = loaded;
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
  await i18n.changeLanguage(language);
}

export const hasSpoken = () => shown !== '';

/** The client's language serves until the stored choice is known. */
export function guessLanguage(tag: string) {
  const offered = files.map(({ language }) => language);
  return speak(matchLanguage(tag, offered) ?? 'en').catch(console.warn);
}

export function languageName(language: string, reader: string) {
  const name = new Intl.DisplayNames(reader, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(reader));
}

/** The shop's, which is known before any page is shown. */
export const timeZone = createStore('UTC');

const namespaces = ['common', 'app'] as const;

/** Texts, amounts and times in the reader's language. Times are on the shop's clock. */
export function useTexts() {
  const { t } = useTranslation(namespaces);
  const language = i18n.language ?? 'en';
  const time = timeFormatter(language, timeZone.useValue(), Date.now());
  return {
    t,
    language,
    digits: (count: number) => formatCount(count, language),
    money: (amount: number, currency: string) => isolate(formatMoney(amount, currency, language), language),
    time: (...given: Parameters<typeof time>) => isolate(time(...given), language),
  };
}
