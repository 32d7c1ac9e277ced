import { z } from 'zod';
import {
  alwaysInScope,
  compileExpression,
  createTypeChecker,
  type Expression,
  reference,
  refusalSchema,
  type Schema,
  type Transition,
  toSchema,
  transitionsOf,
} from '../../../runtime/index.ts';
import type { Next } from './format.ts';
import type { Finding, Path } from './source.ts';

const personal = toSchema(reference);
const condition = toSchema(z.boolean());

/** A CEL literal. JSON's escapes are all CEL's too. */
export const literal = (value: unknown) => JSON.stringify(value ?? null);

/** A CEL map of expressions. Each is checked by itself, where its line is known. */
export const mapOf = (fields: Record<string, string>) =>
  `dyn({${Object.entries(fields)
    .map(([name, source]) => `${literal(name)}: (${source}\n)`)
    .join(', ')}})`;

export type Scope = ReturnType<typeof createScope>;

/** Checks the parts of a flow against its fields and states, and keeps what it finds with the path to each. */
export function createScope(fields: Record<string, Schema>, states: string[]) {
  const findings: Finding[] = [];
  /** Where each field is first read. */
  const reads = new Map<string, Path>();
  const usual = createTypeChecker({ ...fields, ...alwaysInScope });
  const afterRefusal = createTypeChecker({ ...fields, ...alwaysInScope, refusal: refusalSchema });

  const report = (path: Path, message: string, inKey = false) => void findings.push({ path, message, inKey });

  function check(path: Path, expression: Expression, target: Schema, types = usual) {
    const before = findings.length;
    if (typeof expression === 'string') {
      for (const problem of types.problemsOf(expression, target)) report(path, problem);
      if (findings.length === before)
        for (const name of compileExpression(expression).names) reads.set(name, reads.get(name) ?? path);
      return findings.length === before;
    }
    const wanted = new Map(Object.entries(target.properties ?? {}));
    for (const name of target.required ?? []) if (!(name in expression)) report(path, `"${name}" is missing`, true);
    for (const [name, inner] of Object.entries(expression)) {
      const field = wanted.get(name);
      if (typeof field === 'object') check([...path, name], inner, field, types);
      else report([...path, name], `unknown field "${name}"`, true);
    }
    return findings.length === before;
  }

  function exit(path: Path, next: Next, { refused = false } = {}): Transition[] {
    const types = refused ? afterRefusal : usual;
    const all = transitionsOf(next);
    for (const [index, { when, set, to = '' }] of all.entries()) {
      const at = Array.isArray(next) ? [...path, index] : path;
      if (when !== undefined) check([...at, 'when'], when, condition, types);
      if (set) check([...at, 'set'], set, { properties: fields }, types);
      if (!states.includes(to)) report(typeof next === 'string' ? at : [...at, 'to'], `unknown state "${to}"`);
      if (when !== undefined && index === all.length - 1)
        report(at, 'the last way out takes no "when", so that there always is one');
    }
    return all;
  }

  /** What fits any type, such as `dyn(x)`, is not personal data and is never opened. */
  const isPersonal = (source: string) =>
    usual.problemsOf(source, personal).length === 0 && usual.problemsOf(source, condition).length > 0;

  return { findings, reads, report, check, exit, isPersonal };
}
