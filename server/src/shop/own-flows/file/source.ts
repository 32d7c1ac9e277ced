import { isAlias, isNode, type Node, visit } from 'yaml';
import { z } from 'zod';
import { parseYaml } from '../../yaml.ts';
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
  const tooLong = source.length > longestFlow;
  const { document, positionAt, offsetOf } = parseYaml(tooLong ? '' : source.replaceAll(/\r\n?/g, '\n'));

  function faultAt(offset: number, message: string): FlowFault {
    // A stranger's file must not steer a terminal.
    return { ...positionAt(offset), message: message.replaceAll(/\p{Cc}/gu, ' ') };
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
