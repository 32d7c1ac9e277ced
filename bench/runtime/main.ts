import { join } from 'node:path';
import { connect } from '../../server/src/database/connect.ts';
import { migrate } from '../../server/src/database/migrate.ts';
import { SetupError } from '../../server/src/setup-error.ts';
import { startScratchCluster, withDatabaseName } from '../../tests/support/scratch-cluster.ts';
import { type Benchmark, describePostgres, installPeers, peersFolder } from '../benchmark.ts';
import { forkEngine } from './child.ts';
import { report, type Series } from './report.ts';

const OURS = ['tillroll', 'with-local-tool'];
const PEERS = ['dbos', 'langgraph', 'xstate'];
const CONCURRENCIES = [1, 64];

const FULL = { warmUpRuns: 4000, warmUpLimitMs: 20_000, roundMs: 3000, rounds: 5, endByMs: Number.POSITIVE_INFINITY };
const QUICK = { warmUpRuns: 1200, warmUpLimitMs: 4500, roundMs: 500, rounds: 3, endByMs: 37_000 };

type Plan = typeof FULL;
type RunningEngine = ReturnType<typeof forkEngine>;

const runtime: Benchmark = async ({ quick, only }) => {
  const names = chooseEngines(only);
  if (names.some((name) => PEERS.includes(name))) installPeers();

  await using stack = new AsyncDisposableStack();
  const cluster = await startScratchCluster({ fsync: true });
  stack.defer(cluster.close);
  const { sql, close } = connect(cluster.url, { max: 1 });
  stack.defer(close);

  const launches = [];
  for (const name of names) {
    await sql`create database ${sql(name)}`;
    const url = withDatabaseName(cluster.url, name);
    if (OURS.includes(name)) {
      const database = connect(url, { max: 1 });
      await migrate(database.db).finally(database.close);
    }
    launches.push({ name, url, folder: OURS.includes(name) ? import.meta.dirname : peersFolder });
  }
  const engines = launches.map(({ name, url, folder }) => stack.use(forkEngine(name, join(folder, `${name}.ts`), url)));
  await Promise.all(engines.map((engine) => engine.ready()));

  const series = await measure(engines, quick ? QUICK : FULL);
  return report(series, await describePostgres(sql));
};
export default runtime;

function chooseEngines(only: string[] | undefined): string[] {
  const all = [...OURS, ...PEERS];
  if (only?.some((name) => !all.includes(name))) throw new SetupError(`--only takes some of: ${all.join(',')}`);
  return all.filter((name) => only?.includes(name) ?? true);
}

/** Counts runs, not time: the JIT needs a thousand or so, and a slow engine must not be timed before it has had them. */
async function warmUp(engine: RunningEngine, { warmUpRuns, warmUpLimitMs }: Plan): Promise<void> {
  const began = performance.now();
  for (let runs = 0; runs < warmUpRuns && performance.now() - began < warmUpLimitMs; ) {
    runs += await engine.measure({ concurrency: Math.max(...CONCURRENCIES), milliseconds: 1000 });
  }
  await engine.measure({ concurrency: 1, milliseconds: 200 });
}

async function measure(engines: RunningEngine[], plan: Plan): Promise<Series[]> {
  console.error('Warming up');
  for (const engine of engines) await warmUp(engine, plan);
  const turns = CONCURRENCIES.flatMap((concurrency) =>
    engines.map((engine) => ({ engine, concurrency, samples: [] as number[] })),
  );
  for (let round = 1; round <= plan.rounds; round++) {
    console.error(`Round ${round} of ${plan.rounds}`);
    const began = performance.now();
    // The order alternates, so that no engine always follows the same neighbour.
    for (const { engine, concurrency, samples } of round % 2 ? turns : turns.toReversed()) {
      samples.push(await engine.measure({ concurrency, milliseconds: plan.roundMs }));
    }
    const now = performance.now();
    if (now + (now - began) > plan.endByMs) break;
  }
  return turns.map(({ engine, ...rest }) => ({ engine: engine.name, ...rest }));
}
