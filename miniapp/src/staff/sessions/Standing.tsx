import { Badge } from '../../ui/list.tsx';
import type { Session } from './queries.ts';
import { phaseOf, useWords } from './words.ts';

const sadEnds = ['refused', 'denied', 'failed'];

/** Whether a session is live or stuck, or else how it ended. */
export function Standing({ session }: { session: Session }) {
  const { t, state } = useWords();
  const { flow, outcome } = session;
  if (outcome !== undefined)
    return <Badge tone={sadEnds.includes(outcome) ? 'danger' : 'muted'}>{state(outcome, { name: flow })}</Badge>;
  const phase = phaseOf(session);
  return <Badge tone={phase === 'parked' ? 'warning' : 'success'}>{t(`office-sessions:phase.${phase}`)}</Badge>;
}
