import type app from '@tillroll/locales/en/app.json';
import type backups from '@tillroll/locales/en/backups.json';
import type bot from '@tillroll/locales/en/bot.json';
import type common from '@tillroll/locales/en/common.json';
import type errors from '@tillroll/locales/en/errors.json';
import type importProblems from '@tillroll/locales/en/import-problems.json';
import type pdf from '@tillroll/locales/en/pdf.json';
import type reports from '@tillroll/locales/en/reports.json';
import { createInstance, type Resource } from 'i18next';
import { formatCount } from './scripts.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      app: typeof app;
      backups: typeof backups;
      bot: typeof bot;
      common: typeof common;
      errors: typeof errors;
      'import-problems': typeof importProblems;
      pdf: typeof pdf;
      reports: typeof reports;
    };
  }
}

/** The keys of some texts, with the forms of a plural as one. */
export type KeyOf<Texts, Key = keyof Texts> = Key extends `${infer Name}_${'one' | 'other'}` ? Name : Key;

/** Every error code has a text of the same name. */
export type ErrorCode = KeyOf<typeof errors>;

/** What `t` needs to word a problem from its values. The limit among them, `most`, is the count of a plural. */
export function filledWith(values: Record<string, unknown>) {
  const count = typeof values.most === 'number' ? values.most : 0;
  return { count, replace: { ...values, count } };
}

/** Texts come out plain: whoever shows them (React, the bot, a PDF) never reads them as markup. */
export function createI18n(resources: Resource) {
  const i18n = createInstance();
  i18n.init({
    resources,
    fallbackLng: 'en',
    defaultNS: 'common',
    initAsync: false,
    returnEmptyString: false,
    interpolation: { escapeValue: false },
  });
  i18n.services.formatter?.add('digits', (value, language = 'en') =>
    Number.isInteger(value) ? formatCount(value, language) : value,
  );
  return i18n;
}

/** The offered language that fits an IETF tag such as `pt-br`: the whole tag first, then its base language. */
export function matchLanguage(tag: string | undefined, offered: readonly string[]) {
  const wanted = tag?.toLowerCase();
  const base = (language: string) => language.toLowerCase().split('-')[0];
  if (!wanted) return undefined;
  return (
    offered.find((language) => language.toLowerCase() === wanted) ??
    offered.find((language) => base(language) === base(wanted))
  );
}
