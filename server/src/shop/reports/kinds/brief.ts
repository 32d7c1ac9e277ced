import type { Period } from '@tillroll/shared';
import type { PrintedReport } from '../../../gateways/pdf/index.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';

export const wordsIn = ({ texts }: Shop, language: string) =>
  texts.i18n(language).getFixedT(language, ['reports', 'common', 'pdf'] as const);

export interface Work {
  signal: AbortSignal;
  /** Takes the share that is done, from 0 to 1. */
  onProgress(done: number): void;
}

/** What one kind of report is handed. */
export interface Brief extends Partial<Work> {
  period: Period;
  language: string;
  /** How many products to name for each currency. Null is all of them. */
  mostProducts: number | null;
  settings: Settings;
  t: ReturnType<typeof wordsIn>;
}

export type Findings = Pick<PrintedReport, 'figures' | 'charts' | 'tables' | 'notes'> & { comparison?: string };

/** The currencies that a report has a part for: the shop's own even if nothing was sold in it, and Stars last. */
export function currenciesOf({ settings }: Brief, rows: { currency: string }[]) {
  const seen = new Set(rows.map(({ currency }) => currency));
  const stars = seen.delete('XTR') || settings.currency === null ? ['XTR'] : [];
  return [...new Set([...(settings.currency ? [settings.currency] : []), ...[...seen].sort()]), ...stars];
}

/** Names the currency in a title, unless it is the shop's own. */
export const titleIn = ({ settings, t }: Brief, currency: string, title: string) =>
  currency === settings.currency ? title : `${title} · ${currency === 'XTR' ? t('stars') : currency}`;

export const inCurrency = <Row extends { currency: string }>(rows: Row[], currency: string) =>
  rows.filter((row) => row.currency === currency);
