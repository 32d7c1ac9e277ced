import { z } from 'zod';
import type { Runtime } from '../../runtime/index.ts';
import { PolicyDocument } from './document.ts';
import { essentials, refundTools, supplementName, supplementOf } from './rules.ts';

export const Fault = z
  .object({
    /** Where it is in the policy, such as `["rules", 0, "when"]`. */
    path: z.array(z.union([z.string(), z.int()])),
    rule: z.string().optional(),
    message: z.string(),
  })
  .meta({ id: 'PolicyFault' });
export type Fault = z.infer<typeof Fault>;

export const wordsOf = ({ path, rule, message }: Fault) =>
  `${rule === undefined ? path.join('.') || 'policy' : `rule "${rule}"`}: ${message}`;

const Named = z.object({ rules: z.array(z.object({ id: z.string() }).nullable().catch(null)) });

function faultsOfShape(given: unknown, { issues }: z.ZodError): Fault[] {
  const rules = Named.safeParse(given).data?.rules ?? [];
  return issues.map((issue) => {
    const steps = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const path = steps.filter((step) => typeof step !== 'symbol');
    const rule = path[0] === 'rules' ? rules[Number(path[1])]?.id : undefined;
    return { path, rule, message: rule && path[2] ? `${path[2]}: ${issue.message}` : issue.message };
  });
}

function faultsOfMeaning(runtime: Runtime, policy: PolicyDocument): Fault[] {
  const { rules, trustModel } = policy;
  const ofRules = runtime.check(supplementName, supplementOf(policy)).map(({ name, field = 'id', message }) => ({
    path: ['rules', rules.findLastIndex(({ id }) => id === name), field],
    rule: name,
    message,
  }));
  const lockOuts = rules.flatMap(({ id, tools = [] }, index) =>
    tools
      .filter((tool) => essentials.includes(tool))
      .map((tool) => ({
        path: ['rules', index, 'tools'],
        rule: id,
        message: `"${tool}" cannot be restricted, or an owner could be locked out or left unwarned`,
      })),
  );
  const ofTrust = trustModel.flatMap((tool, index) => {
    const path = ['trustModel', index];
    if (!runtime.contracts().has(tool)) return { path, message: `unknown tool "${tool}"` };
    const guarded = essentials.includes(tool) || refundTools.includes(tool);
    return guarded ? { path, message: `"${tool}" always needs a confirmation` } : [];
  });
  return [...ofRules, ...lockOuts, ...ofTrust];
}

/** Everything that is wrong with a policy. It comes back, with its defaults filled in, only if nothing is. */
export function checkPolicy(runtime: Runtime, given: unknown): { policy?: PolicyDocument; faults: Fault[] } {
  const { data, error } = PolicyDocument.safeParse(given);
  const faults = error ? faultsOfShape(given, error) : faultsOfMeaning(runtime, data);
  return { policy: faults.length === 0 ? data : undefined, faults };
}
