import {
  addFlowTool,
  allVersions,
  checkFlowSource,
  describeTools,
  drawFlow,
  type FlowView,
  longestFlow,
  operator,
  removeFlow,
  reviewFlow,
  SetupError,
  type Shop,
  secretOf,
  switchFlow,
  viewFlows,
} from '@tillroll/server';
import { decodeText } from '@tillroll/shared';
import { count, type Outcome } from './outcome.ts';
import { readStart } from './read-start.ts';

async function readText(file: string) {
  // No character takes more than four bytes, so what is cut off here is refused as too long.
  const bytes = await readStart(file, (longestFlow + 1) * 4);
  return decodeText(bytes);
}

async function check(shop: Shop, place: string, source: string) {
  const { faults, ...checked } = checkFlowSource(shop.runtime, source, await allVersions(shop.db));
  const lines = faults.map(({ line, column, message }) => `${place}:${line}:${column}: ${message}`);
  const failure = { json: { faults }, text: [...lines, `${count(faults.length, 'fault')}.`].join('\n'), failed: true };
  return { ...checked, failure };
}

async function flowNamed(shop: Shop, name: string) {
  const flow = (await viewFlows(shop, 'en')).find((one) => one.name === name);
  if (!flow) throw new SetupError(`There is no flow "${name}". See \`tillroll flow list\`.`);
  return flow;
}

export async function checkFlow(shop: Shop, file: string): Promise<Outcome> {
  const { version, failure } = await check(shop, file, await readText(file));
  if (!version) return failure;
  const { flow, hash, tools } = version;
  const text = `${flow.name} has no faults. Version ${hash} calls ${tools.join(', ') || 'no tool'}.`;
  return { json: { faults: [], name: flow.name, hash, tools }, text };
}

const grantsOf = ({ trigger, tools, webhooks }: NonNullable<FlowView['pending']>) => [
  `  Starts: ${trigger}`,
  ...tools.map(({ name, title }) => `  ${name}: ${title}`),
  ...webhooks.map(({ url, personal }) => `  Sends to ${url}, with personal data: ${personal.join(', ') || 'none'}`),
];

export async function addFlow(shop: Shop, file: string): Promise<Outcome> {
  const { version, failure } = await check(shop, file, await readText(file));
  if (!version) return failure;
  const added = await shop.runtime.call(addFlowTool(shop), { source: version.source }, operator);
  const { name, hash } = added;
  const { pending } = await flowNamed(shop, name);
  const lines = pending
    ? [
        `${name} awaits an owner's approval.`,
        ...grantsOf(pending),
        `Approve it in the chat, in the back office, or with: tillroll flow approve ${name} ${hash}`,
      ]
    : [`This version of ${name} is already approved.`];
  return { json: { faults: [], ...added }, text: lines.join('\n') };
}

function lineOf({ name, running, approved, pending, problem }: FlowView) {
  return [
    approved ? `${name}  ${running ? 'on' : 'off'}  ${approved.hash}  ${approved.trigger}` : `${name}  not approved`,
    pending && `  Version ${pending.hash} awaits approval.`,
    problem && `  A run ended at "${problem.state}" on ${new Date(problem.at).toISOString()}: ${problem.title}`,
  ].filter(Boolean);
}

export async function listFlows(shop: Shop): Promise<Outcome> {
  const json = await viewFlows(shop, 'en');
  return {
    json,
    text: json.flatMap(lineOf).join('\n') || 'There are no flows. Add one with `tillroll flow add FILE`.',
  };
}

/** A flow's name has no dot or slash, which tells it from a file. */
export async function graphFlow(shop: Shop, which: string): Promise<Outcome> {
  const stored = /[./\\]/.test(which) ? undefined : await flowNamed(shop, which);
  const source = (stored?.approved ?? stored?.pending)?.source ?? (await readText(which));
  const { file, failure } = await check(shop, which, source);
  const mermaid = file && drawFlow(file);
  return mermaid ? { json: { mermaid }, text: mermaid } : failure;
}

export async function listTools(shop: Shop): Promise<Outcome> {
  const json = describeTools(shop);
  const lines = json.map(
    ({ name, title, args, result }) => `${name}: ${title}\n  args:   ${args}\n  result: ${result}`,
  );
  return { json, text: lines.join('\n') };
}

export async function approveFlow(shop: Shop, name: string, hash: string): Promise<Outcome> {
  await flowNamed(shop, name);
  await shop.runtime.call(reviewFlow, { name, hash, approve: true }, operator);
  return { json: { name, hash }, text: `Version ${hash} of ${name} is approved.` };
}

export async function turnFlow(shop: Shop, name: string, running: boolean): Promise<Outcome> {
  await flowNamed(shop, name);
  await shop.runtime.call(switchFlow, { name, running }, operator);
  return { json: { name, running }, text: `${name} is ${running ? 'on' : 'off'}.` };
}

export async function dropFlow(shop: Shop, name: string): Promise<Outcome> {
  await flowNamed(shop, name);
  await shop.runtime.call(removeFlow, { name }, operator);
  return { json: { name }, text: `${name} is removed.` };
}

export async function printSecret(shop: Shop, name: string): Promise<Outcome> {
  await flowNamed(shop, name);
  const secret = await secretOf(shop, name);
  return { json: { secret }, text: secret ?? '' };
}
