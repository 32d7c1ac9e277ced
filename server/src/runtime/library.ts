import { eq } from 'drizzle-orm';
import type { Db } from '../database/connect.ts';
import { checkFlow, isName } from './flows/check.ts';
import { builtInCommands, commandName } from './flows/commands.ts';
import { defineFlow, type Flow } from './flows/flow.ts';
import { checkPolicy, type Policy } from './gate.ts';
import { hashOf, own } from './json.ts';
import * as tables from './tables.ts';
import type { Tool } from './tool.ts';
import { hasMark } from './vault/personal.ts';

/** The name of the built-in flow that makes one call of a tool, as whoever starts it. */
export const callFlowName = (tool: string) => `call.${tool}`;

const callFlow = (tool: Tool) =>
  defineFlow({
    name: callFlowName(tool.name),
    input: { args: tool.input },
    fields: { result: tool.output },
    start: 'calling',
    states: {
      calling: {
        call: { tool: tool.name, args: 'args', save: 'result', as: 'starter' },
        next: 'done',
        refused: 'refused',
      },
      done: { end: 'done' },
      refused: { end: 'refused' },
    },
  });

const repeated = (names: string[]) =>
  names.filter((name, index) => names.indexOf(name) < index).map((name) => `"${name}" is defined twice`);

export interface Definitions {
  flows: Flow[];
  tools: Tool[];
  policy: Policy;
  /** The tool that is called, by the role `runtime`, with `{ session, incident }` when a person is needed. */
  raiseWith: string;
}

const anIncident = { session: 'flow:key', incident: { kind: 'approval', detail: 'text', call: 1 } };

function check({ flows, tools, policy, raiseWith }: Definitions) {
  const contracts = new Map(tools.map((tool) => [tool.name, tool]));
  const commands = flows.flatMap((flow) =>
    Object.entries(flow.events).flatMap(([name, { kind }]) => (kind === 'command' ? commandName(flow, name) : [])),
  );
  const problems = [
    ...repeated(tools.map(({ name }) => name)),
    ...repeated(flows.map(({ name }) => name)),
    ...tools.filter(({ name }) => !isName(name)).map(({ name }) => `"${name}" cannot name a tool`),
    ...(contracts.get(raiseWith)?.input.safeParse(anIncident).success
      ? []
      : [`raiseWith: "${raiseWith}" is not a tool that takes { session, incident }`]),
    ...tools
      .filter(({ origin, inputSchema }) => origin === 'model' && hasMark(inputSchema, 'personal'))
      .map(({ name }) => `tool "${name}": a model may not be given personal data`),
    ...flows.flatMap((flow) => checkFlow(flow, contracts).map((problem) => `flow "${flow.name}": ${problem}`)),
    ...checkPolicy(policy, new Set([...contracts.keys(), ...commands, ...builtInCommands.keys()])),
  ];
  if (problems.length > 0) throw new Error(`The flows or the policy cannot be loaded:\n${problems.join('\n')}`);
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;

/** Checks this process's flows, tools and policy and stores them by hash, where older versions are found too. */
export async function openLibrary(db: Db, definitions: Definitions) {
  check(definitions);
  const { flows, tools, policy } = definitions;
  const versions = [...flows, ...tools.map(callFlow)].map((flow) => ({ hash: hashOf(flow), flow }));
  const byName = new Map(versions.map((version) => [version.flow.name, version]));
  const byHash = new Map(versions.map(({ hash, flow }) => [hash, flow]));
  const policyHash = hashOf(policy);
  // In one order, or two processes that start together could deadlock.
  versions.sort((a, b) => (a.hash < b.hash ? -1 : 1));
  await db.insert(tables.flows).values(versions).onConflictDoNothing();
  await db.insert(tables.policies).values({ hash: policyHash, policy }).onConflictDoNothing();

  function current(name: string) {
    const version = byName.get(name);
    if (!version) throw new Error(`There is no flow "${name}"`);
    return version;
  }

  return {
    policy,
    policyHash,
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    current,
    latest: (name: string) => byName.get(name),

    event(flow: string, type: 'fact' | 'command', name: string) {
      const event = own(current(flow).flow.events, name);
      if (!event || (event.kind === 'command') !== (type === 'command'))
        throw new Error(`Flow "${flow}" has no ${type} "${name}"`);
      return event.schema;
    },

    async version(hash: string) {
      const flow =
        byHash.get(hash) ?? (await db.select().from(tables.flows).where(eq(tables.flows.hash, hash)))[0]?.flow;
      if (!flow) throw new Error(`The flow version ${hash} is not stored`);
      byHash.set(hash, flow);
      return flow;
    },
  };
}
