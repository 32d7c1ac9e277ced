import {
  ArrowUpCircle,
  Ban,
  Check,
  Clock,
  Hand,
  Hourglass,
  type LucideIcon,
  Play,
  ShieldCheck,
  TriangleAlert,
  Zap,
} from 'lucide-react';
import { useEffect, useRef } from 'react';
import { go } from '../../router.ts';
import { ButtonCell, type Tone } from '../../ui/list.tsx';
import { type Graph, pageSize, type Step, type Steps } from './queries.ts';
import { spelledOut, useWords } from './words.ts';
import './story.css';

const looks: Record<Step['type'], [LucideIcon, Tone]> = {
  start: [Play, 'accent'],
  fact: [Zap, 'accent'],
  command: [Hand, 'accent'],
  result: [Check, 'success'],
  refused: [Ban, 'danger'],
  failed: [TriangleAlert, 'warning'],
  held: [Hourglass, 'warning'],
  tick: [Clock, 'muted'],
  upgrade: [ArrowUpCircle, 'muted'],
  damaged: [TriangleAlert, 'danger'],
};

interface Props extends Pick<Steps, 'steps' | 'graphs'> {
  /** A fork's steps have none of these: they cannot be chosen. */
  chosen?: number;
  total?: number;
  onChoose?: (seq: number) => void;
}

/** One page of steps in plain words, with ways to the pages around it. */
export function Story({ steps, graphs, chosen, total = 0, onChoose }: Props) {
  const { t } = useWords();
  const [first, last] = [steps[0]?.seq ?? 1, steps.at(-1)?.seq ?? total];
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and only where it has a height of its own: the page stays where its reader put it.
  useEffect(() => {
    const line = chosen && list.current?.querySelectorAll('li')[chosen - first];
    if (line) list.current?.scrollTo(0, line.offsetTop - (list.current.clientHeight - line.offsetHeight) / 2);
  }, [chosen, first]);
  return (
    <div className="cells">
      {onChoose && first > 1 && (
        <ButtonCell tone="accent" title={t('office-sessions:earlier')} onClick={() => onChoose(first - 1)} />
      )}
      <ol ref={list} className="story" tabIndex={onChoose ? undefined : 0}>
        {steps.map((step) => (
          <Line key={step.seq} step={step} graph={graphs[step.flow]} chosen={chosen} onChoose={onChoose} />
        ))}
      </ol>
      {onChoose && last < total && last % pageSize === 0 && (
        <ButtonCell tone="accent" title={t('office-sessions:later')} onClick={() => onChoose(last + 1)} />
      )}
    </div>
  );
}

function Line({ step, graph, chosen, onChoose }: Pick<Props, 'chosen' | 'onChoose'> & { step: Step; graph?: Graph }) {
  const words = useWords();
  const { t, time } = words;
  const { seq, type, name, answers, path, state } = step;
  const [Icon, tone] = looks[type];
  const why = words.why(step);
  const comesToRest = path.length > 0 && state.status !== 'running';
  const awaitsConfirmation = type === 'held' && step.data.awaits === 'confirmation';
  const isChosen = seq === chosen;
  return (
    <li data-tone={tone} data-ahead={seq > (chosen ?? seq) || undefined} aria-current={isChosen && 'step'}>
      <span className="story-mark">
        <Icon size={14} strokeWidth={2.5} />
      </span>
      <div>
        <button type="button" disabled={!onChoose} onClick={() => onChoose?.(seq)}>
          {words.what(step)}
          <time>{time(step.at, 'clock')}</time>
        </button>
        <small>
          {words.who(answers?.actor ?? step.actor)}
          {why.text && ' · '}
          {why.session ? (
            <button type="button" className="story-link" onClick={() => go({ page: 'session', id: why.session })}>
              {why.text}
            </button>
          ) : (
            why.text
          )}
          {answers && (
            <span className="story-rule">
              <ShieldCheck size={13} />{' '}
              {words.rule((awaitsConfirmation && answers.decision.confirm) || answers.decision.rule)}
            </span>
          )}
        </small>
        {name && (type === 'failed' || (type === 'refused' && name !== 'denied')) && (
          <small dir="auto">{type === 'failed' ? name : spelledOut(name)}</small>
        )}
        {graph && comesToRest && (
          <span className="badge" data-tone="accent">
            {words.state(state.at, graph)}
          </span>
        )}
        {isChosen && state.timer !== undefined && (
          <small>{t('office-sessions:waitsUntil', { time: time(state.timer) })}</small>
        )}
        {isChosen &&
          step.calls.map(({ id, tool }) => (
            <small key={id}>{t('office-sessions:underWay', { what: words.tool(tool) })}</small>
          ))}
      </div>
    </li>
  );
}
