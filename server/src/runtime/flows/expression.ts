import { type ASTNode, Environment } from '@marcbachmann/cel-js';
import { type Fields, own } from '../json.ts';
import type { Expression } from './flow.ts';

const cel = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false });
const loops = new Set(['all', 'exists', 'exists_one', 'filter', 'map']);
const deepestLoop = 2;

/** Whether CEL has a meaning of its own for a name, as it has for `list` and `type`. */
export const isCelName = (name: string) => cel.hasVariable(name);

export interface Compiled {
  /** The variables that it names. */
  names: string[];
  run(scope: Fields): unknown;
}

/** An expression failed on the data that it was given. */
export class ExpressionError extends Error {}

/** CEL has no run-time budget, so what could take long is refused here. */
function namesIn(node: unknown, depth = 0): string[] {
  if (Array.isArray(node)) return node.flatMap((inner) => namesIn(inner, depth));
  if (typeof node !== 'object' || node === null || !('op' in node)) return [];
  const { op, args } = node as ASTNode;
  if (op === 'id') return [args];
  const called = op === 'call' || op === 'rcall' ? args[0] : '';
  if (called === 'matches') throw new Error('matches() is not allowed');
  if (!loops.has(called)) return namesIn(args, depth);
  if (depth === deepestLoop) throw new Error(`loops may be nested ${deepestLoop} deep at most`);
  return namesIn(args, depth + 1);
}

/** Maps, so that any key is plain data; in key order, so that a loop sees the same before and after storage. */
function intoCel(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(intoCel);
  const map = new Map<string, unknown>();
  for (const key of Object.keys(value).sort()) map.set(key, intoCel(Reflect.get(value, key)));
  return map;
}

/** Only JSON may leave an expression, as anything else could not be journalled. */
function outOfCel(value: unknown): unknown {
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (typeof value === 'string' && value.isWellFormed()) return value;
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  if (Array.isArray(value)) return value.map(outOfCel);
  const isPlain = typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype;
  const entries = value instanceof Map ? [...value] : isPlain ? Object.entries(value) : undefined;
  if (!entries) throw new Error('its value cannot be written as JSON');
  return Object.fromEntries(entries.map(([key, inner]) => [key, outOfCel(inner)]));
}

function compileSource(source: string): Compiled {
  const evaluate = cel.parse(source);
  const names = [...new Set(namesIn(evaluate.ast))];
  return {
    names,
    run(scope) {
      const variables: Fields = {};
      for (const name of names) variables[name] = intoCel(own(scope, name));
      try {
        return outOfCel(evaluate(variables));
      } catch (cause) {
        throw new ExpressionError(`\`${source}\`: ${firstLine(cause)}`, { cause });
      }
    },
  };
}

function compileObject(expression: Record<string, Expression>): Compiled {
  const fields = Object.entries(expression).map(([name, inner]) => [name, compile(inner)] as const);
  return {
    names: [...new Set(fields.flatMap(([, inner]) => inner.names))],
    run(scope) {
      const value: Fields = {};
      for (const [name, inner] of fields) value[name] = inner.run(scope);
      return value;
    },
  };
}

const sources = new Map<string, Compiled>();
const objects = new WeakMap<object, Compiled>();
const nothing = {};

/** Parses an expression the first time that it is seen. */
export function compile(expression: Expression = nothing): Compiled {
  const known = typeof expression === 'string' ? sources.get(expression) : objects.get(expression);
  if (known) return known;
  const compiled = typeof expression === 'string' ? compileSource(expression) : compileObject(expression);
  if (typeof expression === 'string') sources.set(expression, compiled);
  else objects.set(expression, compiled);
  return compiled;
}

export const firstLine = (error: unknown) =>
  ((error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '').slice(0, 300).toWellFormed();
