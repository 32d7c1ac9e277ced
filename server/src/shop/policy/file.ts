import { decodeText } from '@tillroll/shared';
import { stringify } from 'yaml';
import type { Runtime } from '../../runtime/index.ts';
import { SetupError } from '../../setup-error.ts';
import { parseYaml } from '../yaml.ts';
import { checkPolicy, wordsOf } from './check.ts';
import type { PolicyDocument } from './document.ts';

export const maxPolicyBytes = 100_000;

export const writePolicyFile = (policy: PolicyDocument) => stringify(policy, { lineWidth: 0 }).trimEnd();

function decode(name: string, bytes: Uint8Array) {
  if (bytes.length > maxPolicyBytes) throw new SetupError(`${name}: a policy may be 100 kB at most.`);
  return decodeText(bytes);
}

/** A policy from YAML or JSON. It throws every fault, each with its line. */
export function readPolicyFile(runtime: Runtime, name: string, bytes: Uint8Array) {
  const { document, positionAt, offsetOf } = parseYaml(decode(name, bytes));
  const at = (offset: number, words: string) => `${name}, line ${positionAt(offset).line}: ${words}`;
  if (document.errors.length > 0)
    throw new SetupError(
      document.errors
        .slice(0, 10)
        .map(({ pos, message }) => at(pos[0], message))
        .join('\n'),
    );

  function content() {
    try {
      return document.toJS();
    } catch (error) {
      throw new SetupError(`${name}: ${error instanceof Error ? error.message : error}`);
    }
  }

  const { policy, faults } = checkPolicy(runtime, content());
  if (!policy) throw new SetupError(faults.map((fault) => at(offsetOf(fault.path), wordsOf(fault))).join('\n'));
  return policy;
}
