import { z } from 'zod';
import {
  createTypeChecker,
  type Flow,
  isTakenName,
  type Node,
  type Schema,
  type Tool,
  toSchema,
} from '../../../runtime/index.ts';
import { ownFlowRole } from '../../access.ts';
import { shopEvents } from '../../events.ts';
import { type FlowFile, type State, type Trigger, typeNamed } from './format.ts';
import { exitsOf } from './graph.ts';
import { createScope, literal } from './scope.ts';
import type { Finding } from './source.ts';
import { nodesOf, whenRefused } from './states.ts';

type Tools = ReadonlyMap<string, Tool>;

/** A state that every flow can go to without writing it. */
const implicitEnd = 'end';

function inputOf(on: Trigger): Record<string, z.ZodType> {
  if ('event' in on) return shopEvents[on.event];
  return 'command' in on ? { customer: z.string() } : { day: z.string() };
}

/** The type of what a state saves. A tool that is unknown is reported with its state. */
function savedBy(state: State, tools: Tools): Schema {
  if ('call' in state) return tools.get(state.call)?.outputSchema ?? {};
  const answer = 'answer' in state ? state.answer : undefined;
  return toSchema(typeNamed(answer === 'text' ? 'personal' : (answer ?? 'text')));
}

/** The fields that the trigger does not give: those that are declared, and those that take their type from a `save`. */
function fieldsOf({ fields: declared, states }: FlowFile, input: string[], tools: Tools) {
  const fields = new Map<string, Schema>();
  const findings: Finding[] = [];
  const { accepts } = createTypeChecker({});
  function add(name: string, schema: Schema, place: Omit<Finding, 'message'>) {
    const known = fields.get(name);
    if (input.includes(name) || isTakenName(name)) findings.push({ ...place, message: `the name "${name}" is taken` });
    else if (!known) fields.set(name, schema);
    else if (!accepts(schema, known)) findings.push({ ...place, message: `"${name}" already holds another type` });
  }
  for (const [name, type] of Object.entries(declared))
    add(name, toSchema(type), { path: ['fields', name], inKey: true });
  for (const [name, state] of Object.entries(states))
    if ('save' in state && state.save) add(state.save, savedBy(state, tools), { path: ['states', name, 'save'] });
  return { fields: Object.fromEntries(fields), findings };
}

/** Every run is first counted against the flow's limits. */
const frame = (flow: string, input: string[], first: string): Record<string, Node> => ({
  _starting: {
    call: {
      tool: 'flow.admit',
      as: 'starter',
      args: {
        flow: literal(flow),
        ...(input.includes('customer') && { customer: 'customer' }),
        ...(input.includes('order') && { order: 'order' }),
      },
    },
    next: first,
    refused: whenRefused('on'),
  },
  _refused: { call: { tool: 'flow.noteProblem', args: { problem: '_problem' } }, next: '_failed' },
  _failed: { end: 'refused' },
  _stopped: { end: 'stopped' },
});

/** Turns an owner's file into the runtime's flow, which is sound only if nothing was found. */
export function compileFlow(file: FlowFile, tools: Tools) {
  const { name, on, limits, states } = file;
  const shape = inputOf(on);
  const input = Object.keys(shape);
  const { fields, findings } = fieldsOf(file, input, tools);
  const given = Object.fromEntries(Object.entries(shape).map(([field, type]) => [field, toSchema(type)]));
  const names = Object.keys(states);
  const scope = createScope({ ...given, ...fields }, [...names, implicitEnd]);
  for (const state of names.filter((one) => one in Object.prototype))
    scope.report(['states', state], `the name "${state}" is taken`, true);

  const setting = { scope, flow: name, customer: input.includes('customer') ? 'customer' : 'null', tools };
  const nodes: Record<string, Node> = Object.assign(
    frame(name, input, names[0] ?? implicitEnd),
    ...Object.entries(states).map(([state, written]) => nodesOf(setting, state, written)),
  );
  const exits = Object.values(states).flatMap(exitsOf);
  if (exits.some(({ to }) => to === implicitEnd)) nodes[implicitEnd] ??= { end: 'done' };
  const flow: Flow = {
    name,
    role: ownFlowRole,
    input: toSchema(z.strictObject(shape)),
    fields: { ...fields, _question: toSchema(z.int()), _problem: toSchema(z.string()) },
    events: { answered: { kind: 'hint', schema: toSchema(z.strictObject({ id: z.int() })) } },
    budget: { steps: limits.steps, ms: null, size: 10_000 },
    start: '_starting',
    states: nodes,
  };
  return { flow, findings: [...findings, ...scope.findings], reads: scope.reads };
}
