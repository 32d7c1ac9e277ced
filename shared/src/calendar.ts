/** Monday is day 1. */
export const weekdays = [1, 2, 3, 4, 5, 6, 7];

export function weekdayName(day: number, language: string, weekday: 'long' | 'short' = 'long') {
  // 2024 began on a Monday.
  const name = new Date(Date.UTC(2024, 0, day)).toLocaleDateString(language, { weekday, timeZone: 'UTC' });
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

const areas = ['', 'Europe/', 'America/', 'Asia/', 'Africa/', 'Australia/', 'Pacific/', 'Atlantic/', 'Indian/'];

/** The time zone that is named in full or by its city, in any letter case. Offsets and abbreviations are not names. */
export function findTimeZone(typed: string) {
  const name = typed.trim().replaceAll(/\s+/g, '_');
  // Tried one by one, since the list that `Intl` gives lacks newer names such as Kyiv and Kolkata.
  for (const timeZone of areas.map((area) => area + name).filter((zone) => /^(utc$|[a-z]+\/)/i.test(zone))) {
    try {
      return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    } catch {
      // It is not in this area.
    }
  }
  return undefined;
}
