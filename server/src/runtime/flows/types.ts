import { Environment } from '@marcbachmann/cel-js';
import { own } from '../json.ts';
import { compile, firstLine } from './expression.ts';
import { asSchema, type Expression, propertiesOf, type Schema } from './flow.ts';

const scalars: Record<string, string> = { string: 'string', integer: 'int', boolean: 'bool', null: 'null' };
const takesNull = ({ type, anyOf, oneOf }: Schema): boolean =>
  (anyOf ?? oneOf)?.some(takesNull) ?? (type === undefined || [type].flat().includes('null'));

/** Checks expressions that can name `variables` against the schemas that their values must fit. */
export function createTypeChecker(variables: Record<string, Schema>) {
  const cel = new Environment({ homogeneousAggregateLiterals: false });
  // A reference into the vault has no fields and no operators: a flow can only pass it on.
  cel.registerType('Personal', { fields: {} });
  const records = new Map<string, Schema>();

  function typeOf(schema: Schema): string {
    if (schema.personal || schema.reference) return 'Personal';
    if (schema.type === 'array') return `list<${typeOf(asSchema(schema.items))}>`;
    if (!schema.properties) return scalars[String(schema.type)] ?? 'dyn';
    const fields = Object.entries(propertiesOf(schema)).map(([name, inner]) => [name, typeOf(inner)]);
    const name = `Record${records.size}`;
    records.set(name, schema);
    cel.registerType(name, { fields: Object.fromEntries(fields) });
    return name;
  }

  function fits(type: string, target: Schema): boolean {
    if (type === 'dyn') return true;
    if (type === 'null') return takesNull(target);
    const kinds = Array.isArray(target.type) ? target.type.map((kind) => ({ ...target, type: kind })) : undefined;
    const choices = target.anyOf ?? target.oneOf ?? kinds;
    if (choices) return choices.some((choice) => fits(type, choice));
    if (target.type === 'array')
      return type.startsWith('list') && fits(type.slice(5, -1) || 'dyn', asSchema(target.items));
    const record = records.get(type);
    if (!record || !target.properties) return [type, 'dyn'].includes(typeOf(target));
    const given = propertiesOf(record);
    return Object.entries(propertiesOf(target)).every(([name, inner]) =>
      given[name] ? fits(typeOf(given[name]), inner) : !target.required?.includes(name),
    );
  }

  function problemsOfObject(expression: Record<string, Expression>, target: Schema): string[] {
    const shape = target.anyOf?.find((choice) => choice.properties) ?? target;
    const wanted = propertiesOf(shape);
    return [
      ...(shape.required ?? []).filter((name) => !(name in expression)).map((name) => `"${name}" is missing`),
      ...Object.entries(expression).flatMap(([name, inner]) => {
        const field = own(wanted, name);
        return field ? problemsOf(inner, field) : [`unknown field "${name}"`];
      }),
    ];
  }

  function problemsOf(expression: Expression, target: Schema): string[] {
    if (typeof expression !== 'string') return problemsOfObject(expression, target);
    try {
      compile(expression);
      const { error, type = 'dyn' } = cel.check(expression);
      if (error) throw error;
      return fits(type, target)
        ? []
        : [`\`${expression}\` has the wrong type (${records.has(type) ? 'object' : type})`];
    } catch (error) {
      return [`\`${expression}\`: ${firstLine(error)}`];
    }
  }

  for (const [name, schema] of Object.entries(variables)) cel.registerVariable(name, typeOf(schema));
  return { problemsOf, accepts: (value: Schema, target: Schema) => fits(typeOf(value), target) };
}
