import { bigint } from 'drizzle-orm/pg-core';

/** Milliseconds since 1970, on the clock that was passed in. */
export const time = (name: string) => bigint(name, { mode: 'number' });

/** Minor units of a currency that the row, or the shop, names. */
export const money = (name: string) => bigint(name, { mode: 'number' });
