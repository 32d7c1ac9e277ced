const clock = { hour: 'numeric', minute: '2-digit' } as const;
const date = { month: 'short', day: 'numeric' } as const;

const styles = {
  clock,
  day: { weekday: 'short', ...date },
  moment: { ...date, ...clock },
  slot: { weekday: 'short', ...date, ...clock },
  /** Names the zone, for a reader who may be in another. */
  deadline: { ...date, ...clock, timeZoneName: 'short' },
} as const;

export type TimeStyle = keyof typeof styles;

/** A format takes far longer to make than to use. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateFormat(language: string, options: Intl.DateTimeFormatOptions) {
  const key = JSON.stringify([language, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language, options);
  formats.set(key, format);
  return format;
}

/** The date in a time zone, such as `2027-03-28`. */
export const dayOf = (at: number, timeZone: string) => dateFormat('sv', { timeZone }).format(at);

/** A date and time in a language, or in figures alone where `Intl` has no words for it. */
export function formatDate(at: number, language: string, options: Intl.DateTimeFormatOptions) {
  const written = dateFormat(language, options).format(at);
  // Desktop Chromium accepts some languages, Uzbek among them, that it has no dates for: January comes out as `M01`.
  if (!/\bM\d\d\b/.test(written)) return written;
  return dateFormat(language, { ...options, weekday: undefined, month: '2-digit' }).format(at);
}

/** Writes times on the shop's clock, wherever the reader is. Given `now`, a date of another year names its year. */
export const timeFormatter =
  (language: string, timeZone: string, now?: number) =>
  (at: number, style: TimeStyle = 'moment') => {
    const yearOf = (time: number) => dayOf(time, timeZone).slice(0, 4);
    const year = now !== undefined && style !== 'clock' && yearOf(at) !== yearOf(now) ? 'numeric' : undefined;
    return formatDate(at, language, { ...styles[style], year, timeZone });
  };

/** Ascending times, split at the zone's midnights. */
export function byDay(times: number[], timeZone: string) {
  const days: { day: string; first: number; times: number[] }[] = [];
  for (const at of times) {
    const [day, last] = [dayOf(at, timeZone), days.at(-1)];
    if (last?.day === day) last.times.push(at);
    else days.push({ day, first: at, times: [at] });
  }
  return days;
}
