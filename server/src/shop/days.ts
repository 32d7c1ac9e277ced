import { Temporal } from 'temporal-polyfill';

export const startOfDay = (day: string, timeZone: string) =>
  Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds;

/** The first moment that is no longer in the day. */
export const endOfDay = (day: string, timeZone: string) =>
  Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds;
