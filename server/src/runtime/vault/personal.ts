import { z } from 'zod';
import { asSchema, type Schema } from '../flows/flow.ts';
import { own } from '../json.ts';

/**
 * Marks personal data. In events and tool results it becomes a reference before anything is hashed or stored;
 * in a tool's input it asks for the plaintext behind a reference.
 */
export const personal = <Type extends z.ZodType>(type: Type) => type.meta({ personal: true });

/** A reference that is passed on or stored without being opened. */
export const reference = z.string().meta({ reference: true });

/** A reference to somebody's words. A model tool gets it as it is, and must hide the personal data in what it opens. */
export const spoken = z.string().meta({ reference: true, spoken: true });

export type Mark = 'personal' | 'reference' | 'spoken';

const marked: Record<Mark, WeakMap<Schema, boolean>> = {
  personal: new WeakMap(),
  reference: new WeakMap(),
  spoken: new WeakMap(),
};

export function hasMark(schema: Schema, mark: Mark) {
  const found = marked[mark].get(schema) ?? JSON.stringify(schema).includes(`"${mark}":true`);
  marked[mark].set(schema, found);
  return found;
}

const branchesOf = (schema: Schema) => [...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.allOf ?? [])];

/** Copies `value`, replacing each part that any branch of its schemas marks. */
function replace(schemas: Schema[], value: unknown, mark: Mark, by: (part: unknown) => unknown): unknown {
  const all = [...schemas];
  for (const schema of all) all.push(...branchesOf(schema));
  if (value === null || value === undefined || all.length === 0) return value;
  if (all.some((schema) => schema[mark])) return by(value);
  if (typeof value !== 'object') return value;
  const inside = (pick: (schema: Schema) => unknown) => all.map(pick).filter(Boolean).map(asSchema);
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      replace(
        inside((s) => s.prefixItems?.[index] ?? s.items),
        item,
        mark,
        by,
      ),
    );
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      replace(
        inside((s) => own(s.properties, key) ?? s.additionalProperties),
        inner,
        mark,
        by,
      ),
    ]),
  );
}

/** Copies `value` with its marked parts replaced. The copy keeps the shape, which is why it keeps the type. */
export const replaceMarked = <Value>(schema: Schema, value: Value, mark: Mark, by: (part: unknown) => unknown) =>
  replace([schema], value, mark, by) as Value;

/** The schema of a value once its personal parts are references. */
export const atRest = (schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema, (_, inner) => (inner?.personal === true ? { type: 'string' } : inner)));
