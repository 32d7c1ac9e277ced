import { addDays, daysIn, monthStart, type Period, periodBefore } from '@tillroll/shared';
import type { Chart } from '../../../gateways/pdf/index.ts';
import type { Takings } from './books.ts';
import { type Brief, titleIn } from './brief.ts';
import { moneyIn } from './table.ts';
import { totalsBy } from './takings.ts';

const steps = [
  { mostDays: 93, startOf: (day: string) => day, next: (day: string) => addDays(day, 1), label: undefined },
  {
    mostDays: 1860,
    startOf: (day: string) => monthStart(day),
    next: (day: string) => monthStart(day, 1),
    label: { month: 'short', year: 'numeric' },
  },
  {
    mostDays: Infinity,
    startOf: (day: string) => `${day.slice(0, 4)}-01-01`,
    next: (day: string) => monthStart(day, 12),
    label: { year: 'numeric' },
  },
] as const;

/** Net sales by day, month or year, whichever suits the period, beside those of the period before. One day has none. */
export function trendOf(brief: Brief, currency: string, now: Takings[], before: Takings[]): Chart[] {
  const { period, language, t } = brief;
  const { startOf, next, label } = steps.find(({ mostDays }) => daysIn(period) <= mostDays) ?? steps[2];
  function pointsOf({ from, to }: Period, rows: Takings[]) {
    const nets = new Map(totalsBy(rows, ({ day }) => startOf(day)).map(({ key, net }) => [key, net]));
    const points = [];
    for (let day = startOf(from); day <= to; day = next(day)) points.push({ day, net: nets.get(day) ?? 0 });
    return points;
  }
  const [points, earlier] = [pointsOf(period, now), pointsOf(periodBefore(period), before)];
  if (points.length < 2) return [];
  const format = label && new Intl.DateTimeFormat(language, { ...label, calendar: 'gregory', timeZone: 'UTC' });
  const series = [{ name: t('thisPeriod'), values: points.map(({ net }) => net) }];
  if (before.length > 0)
    series.push({ name: t('periodBefore'), values: points.map((_, index) => earlier[index]?.net ?? 0) });
  const labels = points.map(({ day }) => format?.format(new Date(day)) ?? day);
  return [{ ...moneyIn(currency), title: titleIn(brief, currency, t('net')), kind: 'line', labels, series }];
}
