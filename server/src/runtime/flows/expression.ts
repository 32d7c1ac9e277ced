import { type ASTNode, Environment } from '@marcbachmann/cel-js';
import type { Fields } from '../json.ts';
import type { Expression } from './flow.ts';

const cel = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false });
const loops = new Set(['all', 'exists', 'exists_one', 'filter', 'map']);
const deepestLoop = 2;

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

function mapLeaves(value: unknown, leaf: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, leaf));
  if (typeof value !== 'object' || value === null) return leaf(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, leaf)]));
}

const intoCel = (value: unknown) => (Number.isInteger(value) ? BigInt(Number(value)) : value);

function outOfCel(value: unknown) {
  if (typeof value !== 'bigint') return value;
  if (!Number.isSafeInteger(Number(value))) throw new Error('the number is too large');
  return Number(value);
}

function compileSource(source: string): Compiled {
  const evaluate = cel.parse(source);
  const names = [...new Set(namesIn(evaluate.ast))];
  return {
    names,
    run(scope) {
      const variables: Fields = {};
      for (const name of names) if (Object.hasOwn(scope, name)) variables[name] = mapLeaves(scope[name], intoCel);
      try {
        return mapLeaves(evaluate(variables), outOfCel);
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
    run: (scope) => Object.fromEntries(fields.map(([name, inner]) => [name, inner.run(scope)])),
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
  (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';
