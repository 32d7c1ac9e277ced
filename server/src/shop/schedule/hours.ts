import { Temporal } from 'temporal-polyfill';
import type { Settings } from '../settings/settings.ts';

type Hours = Pick<Settings, 'hours' | 'timezone' | 'prepMinutes' | 'slotMinutes'>;

const daysAhead = 7;
const mostSlots = 200;
const allWeek = [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, opens: '00:00', closes: '00:00' }));

/** When the shop is open from yesterday to a week ahead, by its own clocks. Periods that touch are one. */
function openPeriods({ hours, timezone: timeZone }: Hours, now: number) {
  const today = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone).toPlainDate();
  const at = (date: Temporal.PlainDate, plainTime: string) =>
    date.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  const periods = Array.from({ length: daysAhead + 2 }, (_, index) => today.add({ days: index - 1 })).flatMap((date) =>
    (hours ?? allWeek)
      .filter(({ day }) => day === date.dayOfWeek)
      .map(({ opens, closes }) => ({
        from: at(date, opens),
        to: at(closes > opens ? date : date.add({ days: 1 }), closes),
      })),
  );
  const joined: typeof periods = [];
  for (const period of periods.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && period.from <= last.to) last.to = Math.max(last.to, period.to);
    else joined.push(period);
  }
  return joined;
}

export const isOpen = (settings: Hours, now: number) =>
  settings.hours === null || openPeriods(settings, now).some(({ from, to }) => from <= now && now < to);

export const nextOpening = (settings: Hours, now: number) =>
  openPeriods(settings, now).find(({ from }) => from > now)?.from;

/** The times at which an order placed now can be ready. It is made while the shop is open, and collected by closing. */
export function slotTimes(settings: Hours, now: number) {
  const [step, preparation] = [settings.slotMinutes * 60_000, settings.prepMinutes * 60_000];
  const times: number[] = [];
  for (const { from, to } of openPeriods(settings, now)) {
    const first = from + Math.ceil((Math.max(from, now) + preparation - from) / step) * step;
    for (let time = first; time <= to && times.length < mostSlots; time += step) times.push(time);
  }
  return times;
}
