import { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

/** CEL source, or an object whose fields are expressions. */
export type Expression = string | { [field: string]: Expression };

export interface Call {
  tool: string;
  args?: Expression;
  /** The field that takes the result. */
  save?: string;
  /** The gate judges the call as whoever started the session, not as the flow. */
  as?: 'starter';
  /** Compensation: made, newest first, if the session is cancelled or reaches an end marked `undo`. */
  undo?: { tool: string; args?: Expression };
  /** The point of no return: once this call succeeds, nothing before it is undone. */
  final?: true;
}

export interface Transition<Name extends string = string> {
  when?: string;
  set?: Record<string, Expression>;
  /** Left out in a waiting state, the session stays where it is and its timer runs on. */
  to?: Name;
}

/** Where to go: a state, or the first transition whose condition holds. */
export type Next<Name extends string = string> = Name | Transition<Name> | Transition<Name>[];

export type Node<Name extends string = string> =
  | { call: Call | Call[]; next: Next<Name>; refused?: Next<Name> }
  | { choose: Transition<Name>[] }
  | { wait: Record<string, Next<Name>>; timer?: { when?: string; at: string; next: Next<Name> } }
  | { end: string; undo?: true };

/**
 * A fact happened: it waits for a state that handles it, and is raised if none ever does.
 * A hint is a fact that may be dropped: a newer one replaces it, and it lapses when the session ends.
 * A command is a request: it passes the gate, and is refused unless the present state handles it.
 */
type EventKind = 'fact' | 'hint' | 'command';

/** Plain JSON, stored under its hash. */
export interface Flow {
  name: string;
  /** The role that its own calls have, if not `flow`. */
  role?: string;
  input: Schema;
  /** The data that is not input. */
  fields: Record<string, Schema>;
  events: Record<string, { kind: EventKind; schema: Schema }>;
  /** States entered and milliseconds lived before the session parks. `null` is no limit. */
  budget: {
    steps: number | null;
    ms: number | null;
    /** The most characters of JSON that a transition may put into a field. */
    size?: number;
  };
  start: string;
  states: Record<string, Node>;
}

type Schemas = Record<string, z.ZodType>;

export function toSchema(type: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(type);
  // The vault finds marks by walking a schema, and does not follow `$ref`.
  const text = JSON.stringify(schema);
  if (text.includes('"$ref":') && /"(personal|reference)":true/.test(text))
    throw new Error('A schema with personal data cannot be recursive or have parts with an id');
  parsers.set(schema, type);
  return schema;
}

const parsers = new WeakMap<Schema, z.ZodType>();

/** The zod type that a schema was written as, since JSON loses refinements and regex flags; else one made from it. */
export function parserOf(schema: Schema) {
  const parser = parsers.get(schema) ?? z.fromJSONSchema(schema);
  parsers.set(schema, parser);
  return parser;
}

/** Writes a flow with zod for its data, and with state names that TypeScript checks. */
export function defineFlow<Name extends string>(flow: {
  name: string;
  input?: Schemas;
  fields?: Schemas;
  facts?: Record<string, Schemas>;
  hints?: Record<string, Schemas>;
  commands?: Record<string, Schemas>;
  budget?: Partial<Flow['budget']>;
  start: NoInfer<Name>;
  states: Record<Name, Node<NoInfer<Name>>>;
}): Flow {
  const events = (kind: EventKind, declared: Record<string, Schemas> = {}) =>
    Object.entries(declared).map(([name, shape]) => [name, { kind, schema: toSchema(z.strictObject(shape)) }]);
  return {
    name: flow.name,
    input: toSchema(z.strictObject(flow.input ?? {})),
    fields: Object.fromEntries(Object.entries(flow.fields ?? {}).map(([name, type]) => [name, toSchema(type)])),
    events: Object.fromEntries([
      ...events('fact', flow.facts),
      ...events('hint', flow.hints),
      ...events('command', flow.commands),
    ]),
    budget: { steps: 1000, ms: null, ...flow.budget },
    start: flow.start,
    states: flow.states,
  };
}

export const actorOf = ({ name, role = 'flow' }: Flow) => ({ id: name, role });

export const callsOf = (node: { call: Call | Call[] }) => (Array.isArray(node.call) ? node.call : [node.call]);

export function transitionsOf(next: Next | undefined): Transition[] {
  if (next === undefined) return [];
  if (typeof next === 'string') return [{ to: next }];
  return Array.isArray(next) ? next : [next];
}

/** The nested schemas of an object. JSON Schema also allows `true` there, which says nothing. */
export const propertiesOf = (schema: Schema): Record<string, Schema> =>
  Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, asSchema(inner)]));

export const asSchema = (schema: unknown): Schema => (typeof schema === 'object' && schema ? (schema as Schema) : {});

/** Every field of a session's data. */
export const fieldsOf = (flow: Flow) => ({ ...propertiesOf(flow.input), ...flow.fields });
