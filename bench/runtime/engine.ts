/**
 * The default export of an engine's module. `runOne` takes one run from start to end, and throws on a wrong result:
 * two no-op tools, a wait for an outside event that `runOne` then sends, and three more tools.
 * Each result must be durable before the next tool starts.
 */
export type Engine = (databaseUrl: string) => Promise<{
  runOne: (id: string) => Promise<void>;
  close: () => Promise<void>;
}>;

export type Round = { concurrency: number; milliseconds: number };
