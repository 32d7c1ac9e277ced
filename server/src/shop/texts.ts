import { texts as shipped } from '@tillroll/locales';
import {
  addWording,
  createI18n,
  filledWith,
  formatMoney,
  isolate,
  type Wording,
  withIsolation,
  wordingOf,
} from '@tillroll/shared';
import { z } from 'zod';
import type { Db } from '../database/connect.ts';
import { languageFor, readSettings, type Settings } from './settings/settings.ts';
import { inLanguage, Translatable } from './translated.ts';
import { readWordings } from './wording/wording.ts';

/** Why something cannot be done: a stable code, and words for it in the reader's language. */
export const Reason = z.object({ code: z.string(), title: z.string() }).meta({ id: 'Reason' });

/** A language's texts are prepared when it is first spoken. */
function speakerOf(wordings: Record<string, Wording>) {
  const i18n = createI18n({});
  return (language: string) => {
    for (const needed of ['en', language].filter((one) => !i18n.hasResourceBundle(one, 'common')))
      addWording(i18n, needed, withIsolation(needed, { ...wordingOf(shipped[needed] ?? {}), ...wordings[needed] }));
    return i18n;
  };
}

type Refused = { code: string; detail?: Record<string, unknown> };

const asShipped = speakerOf({});

/** Where there is a shop, its `texts.explain` has the owner's rewording too. */
export function explain(language: string, { code, detail = {} }: Refused, speak = asShipped) {
  const { amount, currency } = detail;
  const money =
    typeof amount === 'number' && typeof currency === 'string'
      ? { amount: isolate(formatMoney(amount, currency, language), language) }
      : {};
  const item = Translatable.safeParse(detail).data;
  const filled = filledWith({ ...detail, ...money, ...(item && inLanguage(item, language)) });
  const t = speak(language).getFixedT(language, ['common', 'errors']);
  return { code, title: t(`errors:${code}`, { ...filled, defaultValue: t('errors:internal') }) };
}

export type Texts = ReturnType<typeof createTexts>;

/** The shipped texts under the owner's rewording. This process's copy is read again after news of a change. */
export function createTexts(db: Db) {
  let copy: { read: number; speak: typeof asShipped; settings?: Settings } = {
    read: 0,
    speak: asShipped,
  };
  let reads = 0;
  let reading: Promise<void> | undefined;

  async function readAgain() {
    const read = ++reads;
    const [wordings, settings] = await Promise.all([readWordings(db), readSettings(db)]);
    if (read > copy.read) copy = { read, speak: speakerOf(wordings), settings };
  }

  const translator = (language: string) => copy.speak(language).getFixedT(language, ['common', 'errors']);

  return {
    outdate() {
      reading = undefined;
    },
    /** Awaited as a request or a message begins, and never within a transaction, since it takes a connection. */
    ready() {
      reading ??= readAgain().catch((error) => {
        reading = undefined;
        throw error;
      });
      return reading;
    },
    /** The language to speak with someone who chose this one, which the shop may since have withdrawn. */
    offered: (language: string) => (copy.settings ? languageFor(language, copy.settings) : language),
    i18n: (language: string) => copy.speak(language),
    translator,
    explain: (language: string, refused: Refused) => explain(language, refused, copy.speak),
  };
}
