import { hash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';

export type Fields = Record<string, unknown>;

const stringify = configure({ strict: true });

/** JSON escapes a surrogate only if it is alone. The backslashes before it must pair up, or it is mere text. */
const loneSurrogate = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** RFC 8785 JSON: one spelling for each value, on one line. It throws on what that cannot spell, such as NaN. */
export function canonical(value: object) {
  const text = stringify(value) ?? '';
  if (text.includes('\\ud') && loneSurrogate.test(text)) throw new Error('Text must be well-formed Unicode');
  return text;
}

/** In base64url: every entry holds five of these, and what limits speed is the bytes written. */
export const sha256 = (text: string) => hash('sha256', text, 'base64url');

export const hashOf = (value: object) => sha256(canonical(value));

/** A value as it will be once it is stored and read back, so that running and replaying see the same. */
export const asStored = <Value>(value: Value): Value => JSON.parse(canonical([value]))[0];

/** Looks up a name that came from outside, which must not find `constructor` or its kin. */
export const own = <Value>(record: Record<string, Value> | undefined, name: string) =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;
