import { z } from 'zod';
import type { Contract, Edition, Supplement } from './edition.ts';
import { checkFlow, isName } from './flows/check.ts';
import { type Flow, toSchema } from './flows/flow.ts';
import { createTypeChecker } from './flows/types.ts';
import type { Rule } from './gate.ts';
import type { Definitions } from './library.ts';
import type { Tool } from './tool.ts';
import { hasMark } from './vault/personal.ts';

/** One thing that is wrong with a flow or a rule, and for a rule the field that it is in. */
export interface Problem {
  kind: 'flow' | 'rule';
  name: string;
  field?: keyof Rule;
  message: string;
}

export const wordsOf = ({ kind, name, message }: Problem) => `${kind} "${name}": ${message}`;

const always = {
  actor: toSchema(z.object({ role: z.string(), id: z.string() })),
  tool: toSchema(z.string()),
  origins: toSchema(z.array(z.string())),
};

const problemsOf = (when: string, contract?: Contract) =>
  createTypeChecker({ ...always, ...contract }).problemsOf(when, { type: 'boolean' });

/** A rule that fails denies, so a stored one must fit every tool that it names. One that names none has no `args`. */
function misfits({ tools, when }: Rule, { contracts }: Edition) {
  if (!tools) return problemsOf(when).map((problem) => `${problem} (only a rule with "tools" has args and context)`);
  return tools.flatMap((tool) => {
    const contract = contracts.get(tool);
    return contract ? problemsOf(when, contract).map((problem) => `${problem} (for ${tool})`) : [];
  });
}

function checkRule(rule: Rule, edition: Edition, stored: boolean): Problem[] {
  const { id, tools = [], when } = rule;
  const at = (field: keyof Rule, messages: string[]) =>
    messages.map((message): Problem => ({ kind: 'rule', name: id, field, message }));
  const loosely = problemsOf(when, { args: {}, context: {} });
  return [
    ...at('id', edition.policy.rules.find((other) => other.id === id) === rule ? [] : ['its id is taken']),
    ...at(
      'tools',
      tools.filter((tool) => !edition.contracts.has(tool)).map((tool) => `unknown tool "${tool}"`),
    ),
    ...at('when', stored && loosely.length === 0 ? misfits(rule, edition).slice(0, 1) : loosely),
  ];
}

export const checkFlows = (flows: Flow[], tools: ReadonlyMap<string, Tool>) =>
  flows.flatMap((flow) =>
    checkFlow(flow, tools).map((message): Problem => ({ kind: 'flow', name: flow.name, message })),
  );

/** What is wrong with a supplement, given the edition that has it last among the supplements. */
export const checkSupplement = (
  { flows = [], rules = [] }: Supplement,
  edition: Edition,
  tools: ReadonlyMap<string, Tool>,
  taken: (flow: string) => boolean,
): Problem[] => [
  ...flows
    .filter(({ name }, index) => taken(name) || flows.findIndex((other) => other.name === name) < index)
    .map(({ name }): Problem => ({ kind: 'flow', name, message: 'its name is taken' })),
  ...checkFlows(flows, tools),
  ...rules.flatMap((rule) => checkRule(rule, edition, true)),
];

const repeated = (names: string[]) =>
  names.filter((name, index) => names.indexOf(name) < index).map((name) => `"${name}" is defined twice`);

const anIncident = { session: 'flow:key', incident: { kind: 'parked', detail: 'text' } };

/** Throws if the definitions in the code are not sound. */
export function checkShipped({ flows, tools, policy, raiseWith }: Definitions, edition: Edition) {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const problems = [
    ...repeated(tools.map(({ name }) => name)),
    ...repeated(flows.map(({ name }) => name)),
    ...tools.filter(({ name }) => !isName(name)).map(({ name }) => `"${name}" cannot name a tool`),
    ...(byName.get(raiseWith)?.input.safeParse(anIncident).success
      ? []
      : [`raiseWith: "${raiseWith}" is not a tool that takes { session, incident }`]),
    ...tools
      .filter(({ origin, inputSchema }) => origin === 'model' && hasMark(inputSchema, 'personal'))
      .map(({ name }) => `tool "${name}": a model may not be given personal data`),
    ...[...checkFlows(flows, byName), ...policy.rules.flatMap((rule) => checkRule(rule, edition, false))].map(wordsOf),
  ];
  if (problems.length > 0) throw new Error(`The flows or the policy cannot be loaded:\n${problems.join('\n')}`);
}
