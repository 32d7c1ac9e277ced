import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';

/** Parses YAML or JSON, and keeps the place of each value, so that a fault can name its line. */
export function parseYaml(source: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });

  function positionAt(offset: number) {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  }

  /** What is missing takes the place of whatever should hold it. */
  function offsetOf(path: PropertyKey[], inKey = false): number {
    const parent = document.getIn(path.slice(0, -1), true);
    const pair = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1));
    const node = pair ? (inKey ? pair.key : pair.value) : document.getIn(path, true);
    if (isNode(node) && node.range) return node.range[0];
    return path.length > 0 ? offsetOf(path.slice(0, -1), inKey) : 0;
  }

  return { document, positionAt, offsetOf };
}
