import { useEffect, useMemo, useRef, useState } from 'react';
import { Picker } from '../../ui/choices.tsx';
import { box, layOut } from './layout.ts';
import type { Graph, Step } from './queries.ts';
import { statesOn } from './trail.ts';
import { useWords } from './words.ts';
import './graph.css';

const views = ['taken', 'whole'] as const;
const marks = ['untaken', 'taken', 'supposed'] as const;

/** Below this, the names could not be read, so the graph scrolls instead. */
const smallestScale = 0.85;

interface Props {
  graph: Graph;
  /** Moves, as `from>to`: all that the session made, those up to the step on show, and those of a fork. */
  real: string[];
  taken: string[];
  supposed: string[];
  now: Step['state'];
}

export function FlowGraph({ graph, real, taken, supposed, now }: Props) {
  const { t, state } = useWords();
  const [view, setView] = useState<(typeof views)[number]>('taken');
  const frame = useRef<HTMLDivElement>(null);
  // The layout goes by the whole session, so that nothing jumps while the slider moves.
  const [main, side] = [real, supposed].map((moves) => [...new Set(moves)].join(' '));
  const { bounds, nodes, edges } = useMemo(() => {
    const possible = graph.states.flatMap(({ name, to }) => to.map((next) => `${name}>${next}`));
    return layOut(graph, main?.split(' ') ?? [], view === 'whole' ? possible : (side?.split(' ') ?? []));
  }, [graph, main, side, view]);
  const { left, top, width, height } = bounds;
  const [visited, imagined] = [statesOn(taken).add(graph.start), statesOn(supposed)];
  const markOf = (isSupposed: boolean, isTaken: boolean) => (isSupposed ? 'supposed' : isTaken ? 'taken' : 'untaken');
  const { x = 0, y = 0 } = nodes.find(({ name }) => name === now.at) ?? {};

  useEffect(() => {
    const scale = (frame.current?.firstElementChild?.clientWidth ?? 0) / width;
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    frame.current?.scrollTo((x - left) * scale - clientWidth / 2, (y - top) * scale - clientHeight / 2);
  }, [x, y, left, top, width]);

  return (
    <div className="flow-graph" data-view={view}>
      <Picker
        look="tabs"
        label={t('office-sessions:whatIf.flow')}
        options={views.map((value) => ({ value, text: t(`office-sessions:graph.${value}`) }))}
        value={view}
        onChange={setView}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={frame} dir="ltr" tabIndex={0}>
        <svg
          role="img"
          aria-label={[...visited].map((name) => state(name, graph)).join(' → ')}
          viewBox={`${left} ${top} ${width} ${height}`}
          style={{ inlineSize: `clamp(${width * smallestScale}px, 100%, ${width}px)` }}
        >
          {marks.map((mark) => (
            <marker
              key={mark}
              id={`arrow-${mark}`}
              className={mark}
              viewBox="0 0 8 8"
              refX="7"
              refY="4"
              markerWidth="8"
              markerHeight="8"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0 8,4 0,8z" />
            </marker>
          ))}
          {edges.map(({ move, line }) => {
            const mark = markOf(supposed.includes(move), taken.includes(move));
            return <path key={move} className={`move ${mark}`} d={line} markerEnd={`url(#arrow-${mark})`} />;
          })}
          {nodes.map(({ name, kind, x, y }) => (
            <foreignObject key={name} x={x - box.width / 2} y={y - box.height / 2} {...box}>
              <div
                dir="auto"
                className={`place ${markOf(imagined.has(name) && (name === now.at || !visited.has(name)), visited.has(name))}`}
                data-kind={kind}
                data-now={name === now.at ? now.status : undefined}
              >
                {state(name, graph)}
              </div>
            </foreignObject>
          ))}
        </svg>
      </div>
    </div>
  );
}
