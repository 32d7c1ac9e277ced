import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark } from '../benchmark.ts';
import { judge } from './judge/index.ts';
import * as plans from './plan.ts';
import { report } from './report.ts';
import { runChaos } from './run.ts';

/** The seed fixes what people choose to do. Where a kill lands among their steps is up to the machine. */
const chaos: Benchmark = async ({ quick, seed }) => {
  const began = performance.now();
  const seconds = () => Math.round((performance.now() - began) / 1000);
  const folder = mkdtempSync(join(tmpdir(), 'tillroll-chaos-'));
  console.error(`The database and the servers' logs are in ${folder}, and stay there unless the run passes`);

  async function play() {
    const plan = { ...(quick ? plans.quick : plans.full), seed };
    await using stage = await runChaos(plan, folder, (progress) => console.error(`${seconds()} s: ${progress}`));
    return report(stage, await judge(stage), seconds());
  }

  const outcome = await play();
  if (!outcome.failed) rmSync(folder, { recursive: true });
  return outcome;
};
export default chaos;
