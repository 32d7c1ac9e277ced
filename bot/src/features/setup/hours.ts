import { latinDigits, weekdayName, weekdays } from '@tillroll/shared';
import type { Settings } from './step.ts';

type Hours = NonNullable<Settings['hours']>;

const time = String.raw`(\d{1,2})(?:[:.](\d\d))?`;
const line = new RegExp(String.raw`^(\D*?):?\s*${time}-${time}$`, 'u');

function dayOf(typed: string, language: string) {
  const word = typed.toLowerCase().replace(/\.$/, '');
  const names = (day: number) =>
    [language, 'en'].flatMap((tag) => [weekdayName(day, tag, 'short'), weekdayName(day, tag)]);
  const fitting = weekdays.filter((day) => names(day).some((name) => name.toLowerCase().startsWith(word)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** One day, or a run of them such as `Fri-Mon`. */
function daysOf(typed: string, language: string) {
  const ends = typed.split('-').map((word) => dayOf(word, language));
  const [first, last] = [ends[0], ends.at(-1)];
  if (!first || !last || ends.length > 2) return undefined;
  return weekdays.filter((day) => (day - first + 7) % 7 <= (last - first + 7) % 7);
}

function clockOf(hour = '', minute = '00') {
  const clock = `${hour.padStart(2, '0')}:${minute}`;
  return clock === '24:00' ? '00:00' : clock;
}

/** Lines such as `Mon-Fri 8:00-18:00`, with days in English or the writer's language. A line with no days is daily. */
export function parseHours(typed: string, language: string) {
  const hours: Hours = [];
  for (const one of latinDigits(typed)
    .split(/[\n;؛]/)
    .filter((part) => part.trim())) {
    const [, named, ...parts] = line.exec(one.trim().replaceAll(/\s*\p{Pd}\s*/gu, '-')) ?? [];
    if (named === undefined) return undefined;
    const runs = named.match(/[^\s,]+/g)?.map((run) => daysOf(run, language)) ?? [weekdays];
    const [opens, closes] = [clockOf(parts[0], parts[1]), clockOf(parts[2], parts[3])];
    for (const run of runs) {
      if (!run) return undefined;
      hours.push(...run.map((day) => ({ day, opens, closes })));
    }
  }
  return hours.length > 0 ? hours.toSorted((a, b) => a.day - b.day) : undefined;
}

export const formatHours = (hours: Hours, language: string) =>
  hours.map(({ day, opens, closes }) => `${weekdayName(day, language, 'short')} ${opens}–${closes}`).join('\n');
