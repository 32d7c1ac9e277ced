/** A fault in the settings or the machine. Its message tells the operator what to do, and is printed without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}

export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
