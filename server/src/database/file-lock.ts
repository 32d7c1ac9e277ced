import { DatabaseSync } from 'node:sqlite';
import { setTimeout } from 'node:timers/promises';

const SQLITE_BUSY = 5;
const takeLock = { exclusive: 'begin exclusive', shared: 'begin; select count(*) from sqlite_schema' };

type Mode = keyof typeof takeLock;

// The garbage collector would close a handle that nothing refers to, and so release its lock.
const held = new Set<DatabaseSync>();

/**
 * Locks a file and returns the function that unlocks it, or nothing if someone else is in the way.
 * Node has no flock, but its SQLite takes the kernel's file locks, which end with the process however it dies.
 */
export function tryLock(path: string, mode: Mode): (() => void) | undefined {
  const file = new DatabaseSync(path);
  try {
    file.exec(`pragma journal_mode = off; ${takeLock[mode]}`);
  } catch (error) {
    file.close();
    if (error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
  held.add(file);
  return () => {
    if (held.delete(file)) file.close();
  };
}

export async function lock(path: string, mode: Mode): Promise<() => void> {
  for (;;) {
    const unlock = tryLock(path, mode);
    if (unlock) return unlock;
    await setTimeout(10 + Math.random() * 30);
  }
}

export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const unlock = await lock(path, 'exclusive');
  try {
    return await work();
  } finally {
    unlock();
  }
}
