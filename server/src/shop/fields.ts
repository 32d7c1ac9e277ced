import { z } from 'zod';

/** PostgreSQL can store neither a NUL nor half of a surrogate pair, so no field of any request may hold one. */
export function isStorable(value: unknown): boolean {
  if (typeof value === 'string') return value.isWellFormed() && !value.includes('\0');
  return typeof value !== 'object' || value === null || Object.values(value).every(isStorable);
}

/** Text that a person typed. */
export const text = (most: number) =>
  z.string().trim().min(1).max(most).refine(isStorable, 'has characters that cannot be stored');

/** An id that is safe in a URL, a button and a session key. */
export const slug = z.string().regex(/^[\w.-]{1,40}$/);

export const rowId = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

/** Minor units. The bound keeps the largest cart's total exact. */
export const amount = z.int().min(0).max(99_999_999_999);

/** Parts per million: 10.75% is 107500. */
export const taxRate = z.int().min(0).max(1_000_000);

export const nothing = z.null();
