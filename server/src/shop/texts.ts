import { texts } from '@tillroll/locales';
import { createI18n, formatMoney } from '@tillroll/shared';
import { z } from 'zod';

const i18n = createI18n(texts);

export const translator = (language: string) => i18n.getFixedT(language, ['common', 'errors']);

/** Why something cannot be done: a stable code, and words for it in the reader's language. */
export const Reason = z.object({ code: z.string(), title: z.string() }).meta({ id: 'Reason' });

export function explain(language: string, { code, detail = {} }: { code: string; detail?: Record<string, unknown> }) {
  const { amount, currency } = detail;
  const money =
    typeof amount === 'number' && typeof currency === 'string'
      ? { amount: formatMoney(amount, currency, language) }
      : {};
  const t = translator(language);
  return { code, title: t(`errors:${code}`, { replace: { ...detail, ...money }, defaultValue: t('errors:internal') }) };
}
