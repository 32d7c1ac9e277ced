import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const delay = 200;

export function readStateFile<State>(path: string): State | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`The sandbox cannot read its state in ${path}. Delete the file to start afresh.`, { cause });
  }
}

/** Saves soon after a change, by renaming, so that a crash leaves the old state or the new and never half of one. */
export function createStateWriter(path: string, snapshot: () => unknown) {
  let timer: NodeJS.Timeout | undefined;

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, JSON.stringify(snapshot()), { mode: 0o600 });
    renameSync(`${path}.new`, path);
  }

  return {
    flush,
    saveSoon() {
      timer ??= setTimeout(flush, delay);
    },
  };
}
