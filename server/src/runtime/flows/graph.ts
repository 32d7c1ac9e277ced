import { compile } from './expression.ts';
import { callsOf, type Expression, type Flow, fieldsOf, type Node, type Transition, transitionsOf } from './flow.ts';

/** Every transition out of a state. */
export function exitsOf(node: Node): Transition[] {
  if ('call' in node) return [node.next, node.refused].flatMap(transitionsOf);
  if ('choose' in node) return node.choose;
  if ('wait' in node) return [...Object.values(node.wait), node.timer?.next].flatMap(transitionsOf);
  return [];
}

/** The states that can follow `from`, going on only through those that `passes` lets by. */
export function statesAfter(flow: Flow, from: string, passes = (_: Node) => true) {
  const targets = (node?: Node) => (node && passes(node) ? exitsOf(node).flatMap(({ to }) => to ?? []) : []);
  const found = new Set(targets(flow.states[from]));
  for (const name of found) for (const target of targets(flow.states[name])) found.add(target);
  return found;
}

/** For each state, the fields that must be set on reaching it, because some path from there reads them first. */
export function fieldsNeeded(flow: Flow) {
  const fields = fieldsOf(flow);
  const needs = new Map(Object.keys(flow.states).map((name) => [name, new Set<string>()]));
  const read = (expression?: Expression) => compile(expression).names.filter((name) => name in fields);
  const through = ({ when, set = {}, to }: Transition) => [
    ...read(when),
    ...read(set),
    ...[...(needs.get(to ?? '') ?? [])].filter((field) => !(field in set)),
  ];

  function neededBy(node: Node) {
    if (!('call' in node))
      return [
        ...('wait' in node ? [node.timer?.when, node.timer?.at].flatMap(read) : []),
        ...exitsOf(node).flatMap(through),
      ];
    const calls = callsOf(node);
    return [
      ...calls.flatMap(({ args, undo, save }) => [
        ...read(args),
        ...read(undo?.args).filter((field) => field !== save),
      ]),
      ...transitionsOf(node.next)
        .flatMap(through)
        .filter((field) => !calls.some(({ save }) => save === field)),
      ...transitionsOf(node.refused).flatMap(through),
    ];
  }

  for (let grew = true; grew; ) {
    grew = false;
    for (const [name, node] of Object.entries(flow.states)) {
      const needed = new Set(neededBy(node));
      grew ||= needed.size !== needs.get(name)?.size;
      needs.set(name, needed);
    }
  }
  return needs;
}
