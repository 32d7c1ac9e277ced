import { isAlias, isMap, isNode, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { FlowFile } from './format.ts';

export const longestFlow = 50_000;
const deepest = 20;
const mostAliases = 50;
const mostFaults = 20;

export const FlowFault = z.object({ line: z.int(), column: z.int(), message: z.string() }).meta({ id: 'FlowFault' });
export type FlowFault = z.infer<typeof FlowFault>;

export type Path = PropertyKey[];

/** Something wrong with the value at a path, or with `inKey` its name. */
export interface Finding {
  path: Path;
  message: string;
  inKey?: boolean;
}

function findingsOf(issue: z.core.$ZodIssue, has: (path: Path) => boolean): Finding[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], message: `unknown key "${key}"`, inKey: true }));
  if (issue.code === 'invalid_key') return [{ path, message: issue.issues[0]?.message ?? message, inKey: true }];
  const key = String(path.at(-1) ?? 'flow');
  return [has(path) ? { path, message: `${key}: ${message}` } : { path, message: `"${key}" is missing`, inKey: true }];
}

function holdsAlias(node: Node) {
  const aliases: Node[] = [];
  visit(node, { Alias: (_, alias) => void aliases.push(alias) });
  return aliases.length > 0;
}

/** Reads YAML or JSON as a flow's file. `locate` gives later findings their lines and columns. */
export function readSource(source: string) {
  const lineCounter = new LineCounter();
  const tooLong = source.length > longestFlow;
  const document = parseDocument(tooLong ? '' : source.replaceAll(/\r\n?/g, '\n'), {
    lineCounter,
    prettyErrors: false,
  });

  function faultAt(offset: number, message: string): FlowFault {
    const { line, col } = lineCounter.linePos(offset);
    // A stranger's file must not steer a terminal.
    return { line: Math.max(line, 1), column: Math.max(col, 1), message: message.replaceAll(/\p{Cc}/gu, ' ') };
  }

  /** What is missing takes the place of whatever should hold it. */
  function offsetOf(path: Path, inKey = false): number {
    const parent = document.getIn(path.slice(0, -1), true);
    const pair = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1));
    const node = pair ? (inKey ? pair.key : pair.value) : document.getIn(path, true);
    if (isNode(node) && node.range) return node.range[0];
    return path.length > 0 ? offsetOf(path.slice(0, -1), inKey) : 0;
  }

  const locate = (findings: Finding[]) =>
    findings
      .map(({ path, message, inKey }) => faultAt(offsetOf(path, inKey), message))
      .sort((a, b) => a.line - b.line || a.column - b.column)
      .slice(0, mostFaults);

  function faultsOfForm() {
    if (tooLong) return [faultAt(0, `a flow may have ${longestFlow.toLocaleString('en')} characters at most`)];
    const faults = [...document.errors, ...document.warnings].map(({ pos, message }) => faultAt(pos[0], message));
    let aliases = 0;
    visit(document, (_, node, ancestors) => {
      if (!isNode(node)) return;
      const fault = (message: string) => {
        faults.push(faultAt(node.range?.[0] ?? 0, message));
        return visit.BREAK;
      };
      if (ancestors.filter(isNode).length > deepest) return fault(`values may be nested ${deepest} deep at most`);
      if (!isAlias(node)) return;
      if (++aliases > mostAliases) return fault(`there may be ${mostAliases} aliases at most`);
      const target = node.resolve(document);
      if (!target) return fault(`unknown alias "${node.source}"`);
      // Then no alias can lead to itself, or multiply another.
      if (holdsAlias(target)) return fault('an alias may not stand for something that holds an alias');
    });
    return faults.slice(0, mostFaults);
  }

  const faults = faultsOfForm();
  if (faults.length > 0) return { faults, locate };
  const { data: file, error } = FlowFile.safeParse(document.toJS({ maxAliasCount: -1 }));
  const findings = error?.issues.flatMap((issue) => findingsOf(issue, (path) => document.hasIn(path)));
  return { file, faults: locate(findings ?? []), locate };
}
