/** Loaded into the server before its own code. On a socket in its data folder, it answers with a `Reading`. */
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

export type Reading = ReturnType<typeof read>;

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

let gaugeMs = 0;

function read() {
  const before = cpuMs();
  // Buffers are freed only by the collection after the one that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const reading = { liveMb: (heapUsed + external) / 1e6, residentMb: rss / 1e6, cpuMs: before - gaugeMs };
  gaugeMs += cpuMs() - before;
  return reading;
}

if (isMainThread)
  createServer((socket) => socket.end(JSON.stringify(read())))
    .listen(join(process.env.DATA_DIR ?? '', 'gauge'))
    .unref();
