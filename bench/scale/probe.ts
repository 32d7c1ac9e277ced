/** One thing that a person waits for. */
export interface Probe {
  name: string;
  isSearch?: boolean;
  run(): Promise<unknown>;
}
