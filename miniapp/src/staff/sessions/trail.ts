import type { Step } from './queries.ts';

/** The moves that some steps made, as `from>to`. `from` is the state before the first of them. */
export function movesOf(steps: Step[], from?: string) {
  const visited = [...(from ? [from] : []), ...steps.flatMap(({ path }) => path)];
  return visited.slice(1).map((to, index) => `${visited[index]}>${to}`);
}

export const statesOn = (moves: Iterable<string>) => new Set([...moves].flatMap((move) => move.split('>')));
