import { describeMachine, median } from '../benchmark.ts';

/** One engine's runs per second at one concurrency, a sample for each round. */
export type Series = { engine: string; concurrency: number; samples: number[] };

const BASELINES = ['dbos', 'langgraph'];

const whole = (value: number) => Math.round(value).toLocaleString('en');

export function report(series: Series[], server: string) {
  const rows = series.map(({ engine, concurrency, samples }) => ({
    engine,
    concurrency,
    perSecond: Number(median(samples).toFixed(1)),
  }));
  const lines = series.map(({ engine, concurrency, samples }) => {
    const baselines = rows.filter((row) => row.concurrency === concurrency && BASELINES.includes(row.engine));
    const best = Math.max(...baselines.map((row) => row.perSecond));
    return line(
      engine,
      String(concurrency),
      whole(median(samples)),
      `${whole(Math.min(...samples))}–${whole(Math.max(...samples))}`,
      baselines.length > 0 ? `${(median(samples) / best).toFixed(2)}×` : '–',
    );
  });
  const compared = BASELINES.filter((name) => rows.some((row) => row.engine === name));
  const text = [
    'One run: two tools, a wait for an outside event, three more tools, each result durable before the next.',
    '',
    line('engine', 'at once', 'runs/s', 'range', 'ratio'),
    ...lines,
    '',
    `Median of ${series[0]?.samples.length} interleaved rounds.`,
    ...(compared.length > 0 ? [`Ratios are against the best of: ${compared.join(', ')}.`] : []),
    describeMachine(),
    server,
  ].join('\n');
  return { rows, text };
}

function line(engine: string, ...cells: string[]): string {
  return engine.padEnd(16) + cells.map((cell) => cell.padStart(14)).join('');
}
