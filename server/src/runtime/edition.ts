import { z } from 'zod';
import { builtInCommands, commandContextSchema, commandName } from './flows/commands.ts';
import { type Flow, type Schema, toSchema } from './flows/flow.ts';
import type { Policy, Rule } from './gate.ts';
import { hashOf } from './json.ts';
import type { Tool } from './tool.ts';

/** Definitions that are stored under a name and added to those in the code, such as an owner's rules or flow. */
export interface Supplement {
  flows?: Flow[];
  /** The topic on which `emit` starts its flows. */
  startOn?: string;
  rules?: Rule[];
  /** Tools and commands that take a model's values with no confirmation. */
  trusted?: string[];
}

export interface Version {
  hash: string;
  flow: Flow;
}

/** What a rule can know of a tool or a command. */
export interface Contract {
  args: Schema;
  context: Schema;
}

/** The flows and the policy that are in force together. It never changes: installing a supplement makes the next. */
export interface Edition {
  number: number;
  versions: ReadonlyMap<string, Version>;
  listeners: ReadonlyMap<string, Flow[]>;
  contracts: ReadonlyMap<string, Contract>;
  policy: Policy;
  policyHash: string;
}

export const versionOf = (flow: Flow): Version => ({ hash: hashOf(flow), flow });

const noContext = toSchema(z.object({}));
const commandContext = toSchema(commandContextSchema);

function contractsOf(tools: Tool[], flows: Flow[]) {
  const contracts = new Map<string, Contract>();
  for (const { name, inputSchema, context, contextSchema } of tools)
    contracts.set(name, {
      args: inputSchema,
      context: contextSchema ? toSchema(contextSchema) : context ? {} : noContext,
    });
  for (const [name, { data }] of builtInCommands) contracts.set(name, { args: toSchema(data), context: {} });
  for (const flow of flows)
    for (const [name, { kind, schema }] of Object.entries(flow.events))
      if (kind === 'command') contracts.set(commandName(flow, name), { args: schema, context: commandContext });
  return contracts;
}

/** Part of every policy, so that nobody can leave them out. They hold for flows' own calls too. */
const originRules = (unconfirmed: string[]): Rule[] => [
  { id: 'people-confirm-model-values', except: unconfirmed, when: '"model" in origins', effect: 'confirm' },
  { id: 'models-never-answer', tools: ['session:answer'], when: '"model" in origins', effect: 'deny' },
];

export function makeEdition(
  shipped: { versions: Version[]; tools: Tool[]; policy: Policy },
  supplements: Supplement[],
  number: number,
): Edition {
  const { tools } = shipped;
  const versions = [...supplements.flatMap(({ flows = [] }) => flows.map(versionOf)), ...shipped.versions];
  const unconfirmed = [
    ...tools.flatMap(({ name, readOnly }) => (readOnly ? name : [])),
    ...supplements.flatMap(({ trusted = [] }) => trusted),
  ];
  const policy = {
    rules: [...shipped.policy.rules, ...originRules(unconfirmed), ...supplements.flatMap(({ rules = [] }) => rules)],
  };
  const byName = new Map(versions.map((version) => [version.flow.name, version]));
  const listeners = new Map<string, Flow[]>();
  for (const { startOn, flows = [] } of supplements) {
    // A later release may ship a flow under a stored one's name.
    const own = flows.filter((flow) => byName.get(flow.name)?.flow === flow);
    if (startOn) listeners.set(startOn, [...(listeners.get(startOn) ?? []), ...own]);
  }
  return {
    number,
    versions: byName,
    listeners,
    contracts: contractsOf(
      tools,
      versions.map(({ flow }) => flow),
    ),
    policy,
    policyHash: hashOf(policy),
  };
}
