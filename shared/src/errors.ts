/** A final no, with nothing done. `detail` is journalled, so it must hold no personal data. */
export class Refusal extends Error {
  readonly code: string;
  readonly detail: Record<string, unknown>;

  constructor(code: string, detail: Record<string, unknown> = {}) {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}

/** The other side certainly did nothing, and may be back later. Any other error leaves its outcome unknown. */
export class Unavailable extends Error {}
