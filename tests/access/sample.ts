/** The least value that a JSON Schema of the document accepts. It knows nothing of patterns or refinements. */
function sampleOf(schema, document) {
  const sample = (inner) => sampleOf(inner, document);
  if (schema.$ref) return sample(document.components.schemas[schema.$ref.split('/').at(-1)]);
  if (schema.allOf) return Object.assign({}, ...schema.allOf.map(sample));
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return sample(branches.find(({ type }) => type === 'null') ?? branches[0]);
  const types = [schema.type].flat();
  if (types.includes('null')) return null;
  if (schema.enum || 'const' in schema) return schema.const ?? schema.enum[0];
  const byType = {
    object: () => Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties[key])])),
    array: () => Array.from({ length: schema.minItems ?? 0 }, () => sample(schema.items)),
    string: () => '1'.repeat(schema.minLength || 1),
    boolean: () => false,
  };
  return byType[types[0]]?.() ?? schema.minimum ?? Math.min(1, schema.maximum ?? 1);
}

/** A request that fits an operation. `given` holds what a schema cannot tell, such as the id of something real. */
export function requestFor({ method, path, operation }, document, given) {
  const url = new URL(path.replaceAll(/\{(\w+)\}/g, ':$1'), 'http://sample.invalid');
  for (const { name, in: place, schema, required } of operation.parameters ?? []) {
    const value = given[name] ?? sampleOf(schema, document);
    if (place === 'path') url.pathname = url.pathname.replace(`:${name}`, value);
    if (place === 'query' && (required || name in given)) url.searchParams.set(name, value);
  }
  const [type, content] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
  const json = () => JSON.stringify({ ...sampleOf(content.schema, document), ...given.body });
  const body = type && (type === 'application/json' ? json() : (given.bytes ?? 'Some bytes'));
  return { method, path: url.pathname + url.search, headers: type ? { 'Content-Type': type } : {}, body };
}
