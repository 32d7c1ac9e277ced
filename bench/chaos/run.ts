import { heal } from './heal.ts';
import type { Plan } from './plan.ts';
import { setStage } from './stage.ts';
import { storm } from './storm.ts';

/** Plays the whole run, and returns its stage with the servers stopped, so that the books hold still for the judge. */
export async function runChaos(plan: Plan, folder: string, say: (progress: string) => void = () => {}) {
  await using undo = new AsyncDisposableStack();
  const stage = undo.use(await setStage(plan, folder));
  await storm(stage, say);
  say('The faults have stopped, and the shop is healing');
  await heal(stage);
  for (const server of stage.servers) await server[Symbol.asyncDispose]();
  undo.move();
  return stage;
}
