import { hash } from 'node:crypto';

export type Fields = Record<string, unknown>;

function withKeysSorted(fields: Fields) {
  const keys = Object.keys(fields).sort();
  // An ordinary object always lists "9" before "10", and takes `__proto__` for its prototype.
  if (keys.some((key) => /^\d|^__proto__$/.test(key))) return new Proxy({ ...fields }, { ownKeys: () => keys });
  const sorted: Fields = {};
  for (const key of keys) sorted[key] = fields[key];
  return sorted;
}

function itemsInOrder(given: unknown[]) {
  let items = given;
  for (let index = 0; index < given.length; index++) {
    const item = inOrder(given[index]);
    if (item === given[index]) continue;
    if (items === given) items = [...given];
    items[index] = item;
  }
  return items;
}

function fieldsInOrder(given: Fields) {
  let fields = given;
  let sorted = true;
  let previous = '';
  for (const key in given) {
    sorted &&= previous <= key;
    previous = key;
    const inner = inOrder(given[key]);
    if (inner === given[key]) continue;
    if (fields === given) fields = { ...given };
    fields[key] = inner;
  }
  return sorted ? fields : withKeysSorted(fields);
}

/** Only what is out of order is copied, which is why states and entries are written with their keys in order. */
function inOrder(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === undefined || value === null) return value;
  if (Number.isFinite(value)) return value;
  if (typeof value !== 'object') throw new Error(`JSON cannot hold this ${typeof value}`);
  if (Array.isArray(value)) return itemsInOrder(value);
  // To JSON, any other object is its fields.
  const fields = value as Fields;
  return typeof fields.toJSON === 'function' ? inOrder(fields.toJSON()) : fieldsInOrder(fields);
}

/** JSON escapes a surrogate only if it is alone. The backslashes before it must pair up, or it is mere text. */
const loneSurrogate = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** RFC 8785 JSON: one spelling for each value, on one line. It throws on what that cannot spell, such as NaN. */
export function canonical(value: object) {
  const text = JSON.stringify(inOrder(value));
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
