import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { useSettled } from '../../ui/settled.ts';
import { Waiting } from '../../ui/states.tsx';
import { FlowGraph } from './FlowGraph.tsx';
import { forkQuery, type Session, type Steps, type Supposition, stepsQuery } from './queries.ts';
import { StepData } from './StepData.tsx';
import { Story } from './Story.tsx';
import { movesOf } from './trail.ts';
import { WhatIf } from './WhatIf.tsx';
import { useWords } from './words.ts';

const tabs = ['story', 'data', 'whatIf'] as const;

const movesUpTo = ({ trail, from, steps }: Steps, last: number) => [
  ...trail,
  ...movesOf(
    steps.filter(({ seq }) => seq <= last),
    from ?? undefined,
  ),
];

/** A session at the step that the slider is on. Left at the end, it moves on with the session. */
export function Journey({ session }: { session: Session }) {
  const { t } = useWords();
  const [pinned, setPinned] = useState<number>();
  const [tab, setTab] = useState<(typeof tabs)[number]>('story');
  const [asked, setAsked] = useState<{ seq: number; supposition?: Supposition }>();
  const seq = pinned ?? session.steps;
  // A live session moves on, and leaves behind what was asked of its earlier step.
  const supposition = asked?.seq === seq ? asked.supposition : undefined;
  // A drag across a long session loads only the page that it comes to rest on.
  const rested = Number(useSettled(String(pinned ?? '')) || session.steps);
  const query = useQuery(stepsQuery(session, rested));
  const lastPage = useQuery(stepsQuery(session, session.steps)).data;
  const fork = useQuery(forkQuery(session.id, supposition));
  const page = query.data;
  const step = page?.steps.findLast((one) => one.seq <= seq) ?? page?.steps[0];
  const last = lastPage?.steps.at(-1);
  if (!page || !step || !lastPage || !last) return <Waiting query={query} />;

  function moveTo(next: number) {
    setPinned(next < session.steps ? next : undefined);
    setAsked(undefined);
  }

  function show(next: typeof tab) {
    setTab(next);
    setAsked(undefined);
  }

  const forked = fork.data?.steps.at(-1);
  const shownUpTo = forked && supposition ? supposition.after : step.seq;
  const forkedFrom = page.steps.find((one) => one.seq === shownUpTo)?.state.at ?? page.from ?? undefined;
  const graph = forked ? fork.data?.graphs[forked.flow] : page.graphs[step.flow];

  return (
    <div className="journey">
      <Slider seq={seq} steps={session.steps} onMove={moveTo} />
      {graph && (
        <FlowGraph
          graph={graph}
          real={movesUpTo(lastPage, last.seq)}
          taken={shownUpTo > 0 ? movesUpTo(page, shownUpTo) : []}
          supposed={movesOf(fork.data?.steps ?? [], shownUpTo > 0 ? forkedFrom : undefined)}
          now={(forked ?? step).state}
        />
      )}
      <div className="journey-text">
        <Picker
          look="tabs"
          label={t('office-sessions:title')}
          options={tabs.map((value) => ({ value, text: t(`office-sessions:tab.${value}`) }))}
          value={tab}
          onChange={show}
        />
        {tab === 'story' && <Story {...page} chosen={step.seq} total={session.steps} onChoose={moveTo} />}
        {tab === 'data' && <StepData step={step} before={page.steps.find((one) => one.seq === step.seq - 1)} />}
        {tab === 'whatIf' && (
          <WhatIf
            key={step.seq}
            {...{ session, page, fork, supposition }}
            seq={step.seq}
            from={pinned === undefined ? (page.steps[0]?.seq ?? 1) : step.seq}
            really={{ step: last, graph: lastPage.graphs[last.flow] }}
            onSuppose={(supposition) => setAsked({ seq, supposition })}
          />
        )}
      </div>
    </div>
  );
}

function Slider({ seq, steps, onMove }: { seq: number; steps: number; onMove: (seq: number) => void }) {
  const { t } = useWords();
  return (
    <div className="journey-slider">
      <IconButton
        icon={ChevronLeft}
        label={t('office-sessions:earlier')}
        disabled={seq === 1}
        onClick={() => onMove(seq - 1)}
      />
      <label>
        {t('office-sessions:step', { step: seq, steps })}
        <input type="range" min={1} max={steps} value={seq} onChange={({ target }) => onMove(target.valueAsNumber)} />
      </label>
      <IconButton
        icon={ChevronRight}
        label={t('office-sessions:later')}
        disabled={seq === steps}
        onClick={() => onMove(seq + 1)}
      />
    </div>
  );
}
