import { dayMs } from './durations.ts';

/** Days are written `2027-03-28`, and both ends are included. No time zone comes into this arithmetic. */
export interface Period {
  from: string;
  to: string;
}

const written = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => written(Date.parse(day) + days * dayMs);

/** The first day of the month that is `months` after this day's. */
export function monthStart(day: string, months = 0) {
  const date = new Date(day);
  return written(date.setUTCMonth(date.getUTCMonth() + months, 1));
}

export const daysIn = ({ from, to }: Period) => (Date.parse(to) - Date.parse(from)) / dayMs + 1;

export type Interval = 'day' | 'week' | 'month';

/** The day, the week from Monday, or the month that a day is in. */
export function periodAround(day: string, interval: Interval): Period {
  if (interval === 'day') return { from: day, to: day };
  if (interval === 'month') return { from: monthStart(day), to: addDays(monthStart(day, 1), -1) };
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return { from, to: addDays(from, 6) };
}

/** What a period is compared with: as many whole months if it is made of those, and otherwise as many days. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;
  const monthOf = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  const wholeMonths = from === monthStart(from) && to === periodAround(to, 'month').to;
  const start = wholeMonths ? monthStart(from, monthOf(from) - monthOf(to) - 1) : addDays(from, -daysIn(period));
  return { from: start, to: addDays(from, -1) };
}

export const periodNames = ['today', 'yesterday', 'week', 'month', 'lastMonth', 'year', 'lastYear'] as const;
export type PeriodName = (typeof periodNames)[number];

/** The periods that are offered with one tap. */
export function namedPeriods(today: string): Record<PeriodName, Period> {
  const newYear = `${today.slice(0, 4)}-01-01`;
  return {
    today: periodAround(today, 'day'),
    yesterday: periodAround(addDays(today, -1), 'day'),
    week: { from: addDays(today, -6), to: today },
    month: { from: monthStart(today), to: today },
    lastMonth: periodAround(monthStart(today, -1), 'month'),
    year: { from: newYear, to: today },
    lastYear: { from: monthStart(newYear, -12), to: addDays(newYear, -1) },
  };
}

export const formatPeriod = ({ from, to }: Period, language: string, dateStyle: 'long' | 'medium' = 'long') =>
  new Intl.DateTimeFormat(language, { dateStyle, calendar: 'gregory', timeZone: 'UTC' }).formatRange(
    new Date(from),
    new Date(to),
  );
