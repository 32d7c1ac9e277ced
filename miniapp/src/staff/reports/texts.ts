import { useTranslation } from 'react-i18next';
import { addTexts } from '../../i18n.ts';
import { useOfficeTexts } from '../texts.ts';
import type { Measure } from './queries.ts';

// The names of reports and periods are the same here as in the chat and in the files.
await addTexts(import.meta.glob<string>('../../../../locales/*/reports.json', { query: '?raw', import: 'default' }));

export function useReportTexts() {
  const { language, money, time } = useOfficeTexts();
  const { t } = useTranslation(['common', 'office-reports', 'reports'] as const);
  function measured(value: number, measure: Measure) {
    if (measure.type === 'money') return money(value, measure.currency);
    if (measure.type === 'count') return value.toLocaleString(language);
    return (value / 1_000_000).toLocaleString(language, { style: 'percent', maximumFractionDigits: 4 });
  }
  const day = (written: string) =>
    new Date(written).toLocaleDateString(language, {
      month: 'short',
      day: 'numeric',
      calendar: 'gregory',
      timeZone: 'UTC',
    });
  return { t, language, money, time, measured, day };
}
