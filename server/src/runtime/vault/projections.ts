import type { Db } from '../../database/connect.ts';
import type { Schema } from '../flows/flow.ts';
import type { Fields } from '../json.ts';
import { hasMark, replaceMarked } from './personal.ts';
import { newReference, type Vault } from './vault.ts';

/** The trace projection, which is all that is ever hashed, stored or logged: references in place of personal data. */
export async function toTrace<Value>(vault: Vault, db: Db, subject: string, schema: Schema, value: Value) {
  if (!hasMark(schema, 'personal')) return value;
  const taken = new Map<string, unknown>();
  const trace = replaceMarked(schema, value, 'personal', (plain) => {
    const reference = newReference();
    taken.set(reference, plain);
    return reference;
  });
  await vault.put(db, subject, taken);
  return trace;
}

/** The tool projection: the plaintext of the references that the tool's input marks as personal, and of no others. */
export async function toTool(vault: Vault, db: Db, schema: Schema, args: Fields) {
  const wanted: string[] = [];
  replaceMarked(schema, args, 'personal', (reference) => wanted.push(String(reference)));
  const opened = await vault.open(db, wanted);
  return {
    opened,
    args: replaceMarked(schema, args, 'personal', (reference) => opened.get(String(reference)) ?? null),
  };
}

/** The model projection: numbered placeholders for references. The tool's input schema is the allow-list of fields. */
export function toModel(schema: Schema, args: Fields) {
  const seen: unknown[] = [];
  const spoken: unknown[] = [];
  replaceMarked(schema, args, 'spoken', (reference) => spoken.push(reference));
  return replaceMarked(schema, args, 'reference', (reference) => {
    if (spoken.includes(reference)) return reference;
    if (!seen.includes(reference)) seen.push(reference);
    return `[personal ${seen.indexOf(reference) + 1}]`;
  });
}

/** Puts references back into a text, such as an error message, that may quote opened values. */
export function redact(text: string, opened: ReadonlyMap<string, unknown> = new Map()) {
  const leaves = (value: unknown): string[] =>
    typeof value === 'object' && value ? Object.values(value).flatMap(leaves) : [String(value ?? '')].filter(Boolean);
  const secrets = [...opened].flatMap(([reference, value]) => leaves(value).map((plain) => ({ plain, reference })));
  if (secrets.length === 0) return text;
  secrets.sort((a, b) => b.plain.length - a.plain.length);
  const anySecret = new RegExp(secrets.map(({ plain }) => RegExp.escape(plain)).join('|'), 'g');
  return text.replace(anySecret, (found) => secrets.find(({ plain }) => plain === found)?.reference ?? '');
}
