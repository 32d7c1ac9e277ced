import type { ErrorCode } from '@tillroll/shared';
import { Refusal } from '../runtime/index.ts';

/** A refusal whose code has a text. `detail` fills the text's blanks; an `amount` with a `currency` reads as money. */
export const refusal = (code: ErrorCode, detail: Record<string, unknown> = {}) => new Refusal(code, detail);

export function found<Value>(value: Value | null | undefined) {
  if (value === undefined || value === null) throw refusal('not_found');
  return value;
}
