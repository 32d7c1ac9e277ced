import { deepStrictEqual } from 'node:assert';
import pg from 'pg';

/** Every tool does nothing but add one, so the count shows that each ran once and saw the result before it. */
export const tool = async (count: number) => count + 1;

export const eventFor = (id: string) => `paid ${id}`;

export function verify(id: string, { count, event }: { count: number; event: unknown }): void {
  deepStrictEqual({ count, event }, { count: 5, event: eventFor(id) });
}

/** Idle connections stay open, so that no round pays for connecting again after the other engines' turns. */
export function createPool(connectionString: string, max: number): pg.Pool {
  return new pg.Pool({ connectionString, max, idleTimeoutMillis: 0 });
}
