import { Graph as Dagre, layout } from '@dagrejs/dagre';
import type { Graph } from './queries.ts';

export const box = { width: 132, height: 38 };
const margin = 8;

interface Point {
  x: number;
  y: number;
}

/** A line through dagre's points, with its corners rounded off. */
function curveThrough(points: Point[]) {
  const parts = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${x},${y}`;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return parts.join(' ');
}

/** Places the states that some moves touch, top to bottom. The `main` moves are kept short and straight. */
export function layOut({ start, states }: Graph, main: string[], others: string[]) {
  const dagre = new Dagre().setGraph({ nodesep: 12, ranksep: 22, edgesep: 10 });
  const pairs = [...new Set([...main, ...others])].map((move) => move.split('>'));
  const shown = states.filter(({ name }) => name === start || pairs.flat().includes(name));
  const isShown = (name: string) => shown.some((state) => state.name === name);
  // Dagre turns round the edges that lead back to where its search has been, and the search starts at the first node.
  for (const name of [start, ...shown.map(({ name }) => name)]) dagre.setNode(name, { ...box });
  for (const [from = '', to = ''] of pairs.filter((pair) => pair.every(isShown)))
    dagre.setEdge(from, to, { weight: main.includes(`${from}>${to}`) ? 8 : 1 });
  layout(dagre);

  const nodes = shown.map((state) => ({
    ...state,
    x: Number(dagre.node(state.name).x),
    y: Number(dagre.node(state.name).y),
  }));
  const lines: { move: string; points: Point[] }[] = dagre
    .edges()
    .map((edge) => ({ move: `${edge.v}>${edge.w}`, points: dagre.edge(edge).points }));
  // Dagre's own size leaves out the lines that go round the outermost states.
  const xs = [0, Number(dagre.graph().width), ...lines.flatMap(({ points }) => points.map(({ x }) => x))];
  const left = Math.min(...xs) - margin;
  return {
    bounds: {
      left,
      top: -margin,
      width: Math.max(...xs) + margin - left,
      height: Number(dagre.graph().height) + 2 * margin,
    },
    nodes,
    edges: lines.map(({ move, points }) => ({ move, line: curveThrough(points) })),
  };
}
