import { transitionsOf } from '../../../runtime/index.ts';
import type { FlowFile, Next, State, Trigger } from './format.ts';

/** The ways out of a state, each with the words for its arrow. */
export function exitsOf(state: State) {
  const ways = (next: Next | undefined, why = '') =>
    transitionsOf(next).map(({ when = '', to = '' }) => ({ to, label: [why, when].filter(Boolean).join(': ') }));
  if ('end' in state) return [];
  if ('choose' in state) return ways(state.choose);
  return [
    ...ways(state.next),
    ...('unanswered' in state ? ways(state.unanswered, 'unanswered') : []),
    ...('refused' in state ? ways(state.refused, 'refused') : []),
  ];
}

function triggerWords(on: Trigger) {
  if ('event' in on) return on.event;
  if ('command' in on) return `/${on.command}`;
  return `every ${on.every}${on.every === 'day' ? '' : ` on day ${on.day}`} at ${on.at}`;
}

function workOf(state: State) {
  if ('call' in state) return state.call;
  if ('say' in state) return `say to ${state.to}`;
  if ('ask' in state) return `ask ${state.to}`;
  if ('webhook' in state) return `webhook to ${new URL(state.webhook).host}`;
  if ('wait' in state) return 'wait';
  return 'end' in state ? `end as ${state.end}` : 'choose';
}

/** Mermaid reads `#38;` as a character, which keeps an expression from being read as its own syntax. */
const quoted = (label: string) => `"${label.replaceAll(/["#&<>`|\n]/g, (one) => `#${one.charCodeAt(0)};`)}"`;

/** The flow as a Mermaid flowchart. Ids have a prefix, because `end` is one of Mermaid's words. */
export function drawFlow({ on, states }: FlowFile) {
  const all = Object.entries(states);
  const arrows = all.flatMap(([from, state]) => exitsOf(state).map((exit) => ({ from, ...exit })));
  const implicit = new Set(arrows.map(({ to }) => to).filter((to) => !Object.hasOwn(states, to)));
  return [
    'flowchart TD',
    `trigger([${quoted(triggerWords(on))}]) --> s_${all[0]?.[0]}`,
    ...all.map(([name, state]) => `s_${name}[${quoted(`${name}: ${workOf(state)}`)}]`),
    ...[...implicit].map((name) => `s_${name}([${quoted(name)}])`),
    ...arrows.map(({ from, to, label }) => `s_${from} -->${label && `|${quoted(label)}|`} s_${to}`),
  ].join('\n  ');
}
