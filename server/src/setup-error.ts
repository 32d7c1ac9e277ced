/** A fault in the settings or the machine. Its message tells the operator what to do, and is printed without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}
