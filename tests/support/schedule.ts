import { hours } from './durations.ts';

export const daily = (opens: string, closes: string) => [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, opens, closes }));

/** How long it is from `now` until a Monday's time with its offset, such as `22:37+03:00`. */
export function mondayIn(time: string, now: number) {
  const week = hours(7 * 24);
  return week - ((now - Date.parse(`2024-01-01T${time}`)) % week);
}

export const postcodeZones = [{ id: 'city', name: 'City', fee: 500, minimum: 0, freeFrom: null, postcodes: ['SW'] }];
