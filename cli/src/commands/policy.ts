import {
  maxPolicyBytes,
  operator,
  type PolicyDocument,
  policyHistory,
  readPolicy,
  readPolicyFile,
  SetupError,
  type Shop,
  savePolicyTool,
  tryPolicy,
  writePolicyFile,
} from '@tillroll/server';
import { count, type Outcome } from './outcome.ts';
import { readStart } from './read-start.ts';

async function fromFile({ runtime }: Shop, file: string) {
  const bytes = await readStart(file, maxPolicyBytes);
  return readPolicyFile(runtime, file, bytes);
}

function stored({ db }: Shop, version?: string) {
  if (version !== undefined && !/^\d{1,9}$/.test(version))
    throw new SetupError('A version is a number from `tillroll policy history`, or 0 for the default.');
  return readPolicy(db, version === undefined ? undefined : Number(version));
}

async function save(shop: Shop, policy: PolicyDocument): Promise<Outcome> {
  const json = await shop.runtime.call(savePolicyTool(shop), { policy }, operator);
  return { json, text: `Version ${json.version} is in force.` };
}

const timeOf = (at: number) => new Date(at).toISOString().replace(/\.\d+/, '');

export async function showPolicy(shop: Shop, version?: string): Promise<Outcome> {
  const json = await stored(shop, version);
  return { json, text: `# Version ${json.version}. Amounts are in minor units.\n${writePolicyFile(json.policy)}` };
}

export const setPolicy = async (shop: Shop, file: string) => save(shop, await fromFile(shop, file));

export const restorePolicy = async (shop: Shop, version: string) => save(shop, (await stored(shop, version)).policy);

export async function listPolicies(shop: Shop): Promise<Outcome> {
  const json = await policyHistory(shop);
  const rows = json.map(({ version, createdAt, author }) => `${version}  ${timeOf(createdAt)}  ${author ?? '-'}`);
  return { json, text: [...rows, '0  the default'].join('\n') };
}

export async function tryPolicyFile(shop: Shop, file: string): Promise<Outcome> {
  const json = await tryPolicy(shop, await fromFile(shop, file));
  const { examined, changed, changes, partial } = json;
  const rows = changes.map(
    ({ at, tool, actor, was, would, session }) =>
      `${timeOf(at)}  ${tool} by ${actor.role}: ${was.effect} -> ${would.effect} (${would.rule ?? 'no rule'})  ${session}`,
  );
  const text = [
    `${changed} of ${count(examined, 'past call')} would have been decided otherwise. Nothing was saved.`,
    ...rows,
    ...(changed > rows.length ? [`And ${changed - rows.length} more.`] : []),
    ...(partial.length > 0 ? [`Only the newest sessions were read of: ${partial.join(', ')}.`] : []),
  ];
  return { json, text: text.join('\n') };
}
