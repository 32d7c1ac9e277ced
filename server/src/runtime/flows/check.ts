import { z } from 'zod';
import { own } from '../json.ts';
import { builtInCommands } from './commands.ts';
import { isCelName } from './expression.ts';
import {
  type Call,
  callsOf,
  type Flow,
  fieldsOf,
  type Next,
  type Node,
  propertiesOf,
  type Schema,
  toSchema,
  transitionsOf,
} from './flow.ts';
import { fieldsNeeded, statesAfter } from './graph.ts';
import { createTypeChecker } from './types.ts';

type Contracts = ReadonlyMap<string, { inputSchema: Schema; outputSchema: Schema }>;

export const alwaysInScope = { now: toSchema(z.int()), session: toSchema(z.string()) };
export const refusalSchema = toSchema(z.object({ code: z.string(), detail: z.unknown() }));
const reserved = [...Object.keys(alwaysInScope), 'event', 'refusal'];

/** Whether no field may have this name. */
export const isTakenName = (name: string) => reserved.includes(name) || isCelName(name) || name in Object.prototype;

/** A flow's or tool's name is part of session ids, where a colon ends it. */
export const isName = (name: string) => /^[a-z][\w.-]*$/.test(name);

function stateProblems(flow: Flow, node: Node, tools: Contracts): string[] {
  const fields = fieldsOf(flow);
  const checker = (extra = {}) => createTypeChecker({ ...fields, ...alwaysInScope, ...extra });
  const types = checker();

  function callProblems({ tool, args = {}, save, undo }: Call): string[] {
    const contract = tools.get(tool);
    if (!contract) return [`unknown tool "${tool}"`];
    const problems = types.problemsOf(args, contract.inputSchema).map((problem) => `${tool}: ${problem}`);
    const field = save === undefined ? {} : own(fields, save);
    if (!field) problems.push(`unknown field "${save}"`);
    else if (!types.accepts(contract.outputSchema, field))
      problems.push(`the result of ${tool} does not fit "${save}"`);
    return undo ? [...problems, ...callProblems(undo)] : problems;
  }

  function nextProblems(next: Next | undefined, { problemsOf } = types) {
    return transitionsOf(next).flatMap(({ when = 'true', set = {}, to }) => [
      ...problemsOf(when, { type: 'boolean' }),
      ...problemsOf(set, { properties: fields }),
      ...(to === undefined || Object.hasOwn(flow.states, to) ? [] : [`unknown state "${to}"`]),
    ]);
  }

  /** Unlike an event, which can wait or be refused, these must always lead somewhere. */
  function exitProblems(next: Next, scope = types) {
    const all = transitionsOf(next);
    const complete = all.length > 0 && all.at(-1)?.when === undefined && all.every(({ to }) => to);
    const gap = 'every transition here needs a "to", and the last one no condition';
    return [...nextProblems(next, scope), ...(complete ? [] : [gap])];
  }

  if ('call' in node) {
    return [
      ...callsOf(node).flatMap(callProblems),
      ...exitProblems(node.next),
      ...(node.refused ? exitProblems(node.refused, checker({ refusal: refusalSchema })) : []),
    ];
  }
  if ('choose' in node) return exitProblems(node.choose);
  if ('end' in node) return [];
  return [
    ...Object.entries(node.wait).flatMap(([name, next]) => {
      const event = own(flow.events, name)?.schema;
      return event ? nextProblems(next, checker({ event })) : [`unknown event "${name}"`];
    }),
    ...(node.timer
      ? [
          ...nextProblems({ when: node.timer.when }),
          ...types.problemsOf(node.timer.at, alwaysInScope.now),
          ...exitProblems(node.timer.next),
        ]
      : []),
  ];
}

function graphProblems(flow: Flow) {
  const reachable = statesAfter(flow, flow.start).add(flow.start);
  const ends = Object.keys(flow.states).filter((name) => 'end' in (flow.states[name] ?? {}));
  const endless = flow.budget.steps === null;
  const problems = Object.entries(flow.states).flatMap(([name, node]) => {
    if (!reachable.has(name)) return [`state "${name}" is unreachable`];
    if ('end' in node) return [];
    const after = statesAfter(flow, name);
    // A flow with no step budget may live for ever, as long as it comes to rest between events.
    if (!endless && !ends.some((end) => after.has(end))) return [`state "${name}" has no way to an end`];
    if (after.size === 0) return [`state "${name}" has no way out`];
    const spins = endless && statesAfter(flow, name, (inner) => !('wait' in inner)).has(name);
    return spins ? [`state "${name}" can loop without waiting, so the flow needs a step budget`] : [];
  });
  const unset = [...(fieldsNeeded(flow).get(flow.start) ?? [])].filter((name) => !flow.input.required?.includes(name));
  return [...problems, ...unset.map((name) => `field "${name}" can be read before it is set`)];
}

/** Everything that is wrong with a flow, in words for its author. */
export function checkFlow(flow: Flow, tools: Contracts): string[] {
  const names = [...Object.keys(propertiesOf(flow.input)), ...Object.keys(flow.fields)];
  const events = Object.keys(flow.events);
  const taken = [
    ...names.filter((name, index) => isTakenName(name) || names.indexOf(name) < index),
    ...events.filter((name) => builtInCommands.has(name)),
    ...[...events, ...Object.keys(flow.states)].filter((name) => name in Object.prototype),
  ];
  if (taken.length > 0) return taken.map((name) => `the name "${name}" is taken`);
  const limits = Object.values(flow.budget).filter((limit) => limit !== null);
  const problems = [
    ...(isName(flow.name) && !/^(session$|call\.)/.test(flow.name) ? [] : [`"${flow.name}" cannot name a flow`]),
    ...(limits.every((limit) => Number.isSafeInteger(limit) && limit > 0)
      ? []
      : ['a budget is a whole number above 0']),
    ...(Object.hasOwn(flow.states, flow.start) ? [] : [`unknown state "${flow.start}"`]),
    ...Object.entries(flow.states).flatMap(([name, node]) =>
      stateProblems(flow, node, tools).map((problem) => `state "${name}": ${problem}`),
    ),
  ];
  return problems.length > 0 ? problems : graphProblems(flow);
}
