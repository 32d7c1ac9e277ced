import { existsSync } from 'node:fs';
import { TelegramSetupError } from '@tillroll/bot';
import { createLog, explain, SetupError, type Shop } from '@tillroll/server';
import { Refusal, Unavailable } from '@tillroll/shared';
import { CommanderError } from 'commander';
import type { Outcome } from './commands/outcome.ts';
import { readEnvironment, settingsFiles } from './environment.ts';
import { open } from './open.ts';

export const json = process.argv.includes('--json');
export const log = createLog(process.stderr);

export function print(outcome: Outcome) {
  if (outcome.failed) process.exitCode = 1;
  console.log(json ? JSON.stringify(outcome.json) : outcome.text);
}

export function surroundings() {
  for (const file of settingsFiles) if (existsSync(file)) process.loadEnvFile(file);
  return { environment: readEnvironment(process.env), now: Date.now, log };
}

export async function withShop(command: (shop: Shop) => Promise<Outcome>) {
  await using opened = await open(surroundings());
  print(await command(opened.shop));
}

function wordsFor(error: unknown) {
  if (error instanceof Refusal) {
    const hint = error.code === 'currency_in_use' ? ' Pass --relabel to confirm.' : '';
    return explain('en', error).title + hint;
  }
  if (error instanceof CommanderError)
    return error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, '');
  const expected = [SetupError, TelegramSetupError, Unavailable].some((kind) => error instanceof kind);
  return error instanceof Error ? String(expected ? error.message : error.stack) : String(error);
}

export function printFailure(error: unknown) {
  const fromCommander = error instanceof CommanderError;
  process.exitCode = fromCommander ? error.exitCode : 1;
  if (!fromCommander) console.error(wordsFor(error));
  if (json && process.exitCode) console.log(JSON.stringify({ error: wordsFor(error) }));
}
