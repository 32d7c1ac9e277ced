import { threadOf } from '../thread.ts';
import type * as worker from './worker.ts';

export type Thread = ReturnType<typeof createThread>;

/** Large files are read and written here. */
export const createThread = () => threadOf<typeof worker>(new URL('./worker.ts', import.meta.url));
