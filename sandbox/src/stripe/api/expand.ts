import type { StripeState } from '../state.ts';

/** A copy of `value` in which the id at each dotted path is replaced by its object. */
export function expand(state: StripeState, value: object, paths: string[] = []) {
  function follow(node: unknown, path: string[]): unknown {
    if (Array.isArray(node)) return node.map((item) => follow(item, path));
    const [field, ...rest] = path;
    const target =
      typeof node === 'string' ? (state.intents[node] ?? state.charges[node] ?? state.transactions[node]) : node;
    if (!field || !target || typeof target !== 'object') return target;
    return { ...target, [field]: follow(Reflect.get(target, field), rest) };
  }
  return paths.reduce<unknown>((node, path) => follow(node, path.split('.')), value);
}
