import { describeMachine } from '../benchmark.ts';
import type { Verdict } from './judge/index.ts';
import type { Stage } from './stage.ts';

const mostShown = 5;

export function report({ plan, diary }: Stage, verdict: Verdict, seconds: number) {
  const violations = verdict.flatMap((check) => check.violations).length;
  const done = Object.entries(diary.counts).map(([heading, counts]) => {
    const parts = Object.entries(counts).sort(([a], [b]) => a.localeCompare(b));
    return `${heading.padEnd(16)}${parts.map(([what, times]) => `${what} ${times}`).join(', ')}`;
  });
  const judged = verdict.flatMap(({ promise, checked, violations }) => [
    `${violations.length > 0 ? 'FAIL' : 'ok  '}  ${promise} (${checked} checked)`,
    ...violations.slice(0, mostShown).map((violation) => `        ${violation}`),
    ...(violations.length > mostShown ? [`        and ${violations.length - mostShown} more`] : []),
  ]);
  const title = `Chaos run with seed ${plan.seed}: ${diary.placed.length} orders in ${seconds} s`;
  const ending = violations > 0 ? `FAILED. Violations: ${violations}` : 'PASSED';
  return {
    failed: violations > 0,
    rows: [{ ...plan, seconds, passed: violations === 0, counts: diary.counts, checks: verdict }],
    text: [title, describeMachine(), '', ...done, '', ...judged, '', ending].join('\n'),
  };
}
