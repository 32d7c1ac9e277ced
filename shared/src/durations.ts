export const hourMs = 3600_000;

/** Always 24 hours. For days of the calendar, see `periods.ts`. */
export const dayMs = 24 * hourMs;
