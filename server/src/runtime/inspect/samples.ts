import { asSchema, propertiesOf, type Schema } from '../flows/flow.ts';

/** The texts and whole numbers that some expressions spell out. They are the values that tell branches apart. */
export function literalsIn(expressions: string[]) {
  const found = expressions.flatMap((source) => [...source.matchAll(/"([^"\\]*)"|'([^'\\]*)'|\b(\d+)\b/g)]);
  return [...new Set(found.map(([, double, single, digits]) => double ?? single ?? Number(digits)))];
}

type Literals = ReturnType<typeof literalsIn>;

function objects(schema: Schema, literals: Literals) {
  const fields = Object.entries(propertiesOf(schema)).map(([name, inner]) => ({
    name,
    values: samplesOf(inner, literals),
  }));
  const plain = Object.fromEntries(fields.map(({ name, values }) => [name, values[0]]));
  return [
    plain,
    ...fields.flatMap(({ name, values }) => values.slice(1).map((value) => ({ ...plain, [name]: value }))),
  ];
}

function ofType(type: unknown, schema: Schema, literals: Literals): unknown[] {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  if (type === 'object') return objects(schema, literals);
  if (type === 'array') return [...samplesOf(asSchema(schema.items), literals).map((item) => [item]), []];
  if (type === 'boolean') return [true, false];
  if (type === 'string') return [...literals.filter((value) => typeof value === 'string'), '…'];
  if (type !== 'integer' && type !== 'number') return [null];
  const near = literals.flatMap((value) => (typeof value === 'number' ? [value, value + 1, value - 1] : []));
  return [...new Set([1, ...near].map((value) => Math.min(maximum, Math.max(minimum, value))))];
}

/** Values of a schema's shape. An object comes plain, and then with one field changed at a time. */
export function samplesOf(schema: Schema, literals: Literals): unknown[] {
  if (schema.personal || schema.reference) return ['…'];
  if (schema.enum || schema.const !== undefined) return schema.enum ?? [schema.const];
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return branches.flatMap((branch) => samplesOf(branch, literals));
  return [schema.type].flat().flatMap((type) => ofType(type, schema, literals));
}
