import { texts } from '@tillroll/locales';
import { createI18n, formatMoney } from '@tillroll/shared';
import type { PrintedDocument } from './document.ts';

const i18n = createI18n(texts);

export type Wording = ReturnType<typeof wordingFor>;

/** How one document's texts, amounts and date read in one language. */
export function wordingFor({ currency, timezone, issuedAt }: PrintedDocument, language: string) {
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 4 });
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeStyle: 'short', timeZone: timezone });
  return {
    language,
    t: i18n.getFixedT(language, 'pdf'),
    issued: date.format(issuedAt),
    money: (amount: number) => formatMoney(amount, currency, language),
    rate: (partsPerMillion: number) => percent.format(partsPerMillion / 1_000_000),
  };
}
