import { texts } from '@tillroll/locales';
import { hashOf, type Runtime } from '../../runtime/index.ts';
import { compileFlow } from './file/compile.ts';
import type { FlowFile } from './file/format.ts';
import { exitsOf } from './file/graph.ts';
import { type Finding, type FlowFault, type Path, readSource } from './file/source.ts';
import { offeredTools } from './offered.ts';
import { supplementName, type Version } from './version.ts';

/** Each built-in command that is in a menu has a text. */
const builtInCommands = ['start', 'linkshop', 'unlinkshop', ...Object.keys(Object(texts.en?.bot).commands)];

function versionOf(source: string, file: FlowFile, flow: Version['flow']): Version {
  const { on, limits, description = null } = file;
  const states = Object.values(file.states);
  const toolOf = { say: 'chat.say', ask: 'chat.ask', webhook: 'webhook.send' };
  const tools = states.flatMap((state) =>
    'call' in state ? state.call : Object.entries(toolOf).flatMap(([kind, tool]) => (kind in state ? tool : [])),
  );
  const webhooks = states.flatMap((state) =>
    'webhook' in state ? { url: state.webhook, personal: state.personal } : [],
  );
  const approved = { flow, on, limits, description, tools: [...new Set(tools)].sort(), webhooks };
  return { ...approved, source, hash: Buffer.from(hashOf(approved), 'base64url').toString('hex', 0, 12) };
}

/** Gives what the runtime says of a flow as a whole the place of the state or field that it names. */
function findingOf(message: string, { states }: FlowFile, reads: Map<string, Path>): Finding[] {
  const [, kind, name = ''] = /^(state|field) "([^"]+)"/.exec(message) ?? [];
  if (kind === 'field') return [{ path: reads.get(name) ?? [], message }];
  if (kind !== 'state') return [{ path: ['name'], message }];
  const follows = !Object.hasOwn(states, name) && message.endsWith('is unreachable');
  return follows ? [] : [{ path: ['states', name.replace(/\..*/, '')], message, inKey: true }];
}

/** The added ends do not count: a flow must be able to finish by itself. */
function trapsIn({ states }: FlowFile): Finding[] {
  const trapped = new Map(Object.entries(states).filter(([, state]) => !('end' in state)));
  for (let before = 0; before !== trapped.size; ) {
    before = trapped.size;
    for (const [name, state] of trapped) if (exitsOf(state).some(({ to }) => !trapped.has(to))) trapped.delete(name);
  }
  return [...trapped.keys()].map((name) => ({
    path: ['states', name],
    message: `state "${name}" has no way to an end`,
    inKey: true,
  }));
}

export type Checked = { faults: FlowFault[]; file?: FlowFile; version?: Version };

/** Everything that is wrong with a flow's text. `others` are the versions that the shop's flows have or await. */
export function checkFlowSource(runtime: Runtime, source: string, others: Version[]): Checked {
  const { file, faults, locate } = readSource(source);
  if (!file) return { faults };
  const { name, on } = file;
  const { flow, findings, reads } = compileFlow(file, offeredTools(runtime));
  if ('command' in on) {
    const rivals = others.flatMap((other) =>
      'command' in other.on && other.flow.name !== name ? other.on.command : [],
    );
    if ([...builtInCommands, ...rivals].includes(on.command))
      findings.push({ path: ['on', 'command'], message: `the command /${on.command} is taken` });
  }
  if (findings.length === 0) {
    const problems = runtime.check(supplementName(name), { flows: [flow] });
    findings.push(...trapsIn(file), ...problems.flatMap(({ message }) => findingOf(message, file, reads)));
  }
  return findings.length > 0 ? { faults: locate(findings) } : { faults, file, version: versionOf(source, file, flow) };
}
