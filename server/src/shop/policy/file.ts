import { decodeText } from '@tillroll/shared';
import { isNode, LineCounter, parseDocument, stringify } from 'yaml';
import type { Runtime } from '../../runtime/index.ts';
import { SetupError } from '../../setup-error.ts';
import { checkPolicy, type Fault, wordsOf } from './check.ts';
import type { PolicyDocument } from './document.ts';

export const maxPolicyBytes = 100_000;

export const writePolicyFile = (policy: PolicyDocument) => stringify(policy, { lineWidth: 0 }).trimEnd();

function decode(name: string, bytes: Uint8Array) {
  if (bytes.length > maxPolicyBytes) throw new SetupError(`${name}: a policy may be 100 kB at most.`);
  return decodeText(bytes);
}

/** A policy from YAML or JSON. It throws every fault, each with its line. */
export function readPolicyFile(runtime: Runtime, name: string, bytes: Uint8Array) {
  const lineCounter = new LineCounter();
  const document = parseDocument(decode(name, bytes), { lineCounter, prettyErrors: false });
  const at = (offset: number, words: string) => `${name}, line ${lineCounter.linePos(offset).line}: ${words}`;
  if (document.errors.length > 0)
    throw new SetupError(
      document.errors
        .slice(0, 10)
        .map(({ pos, message }) => at(pos[0], message))
        .join('\n'),
    );

  /** What is missing has no place of its own, and takes that of whatever should hold it. */
  function offsetOf(path: Fault['path']): number {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return node.range[0];
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  }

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
