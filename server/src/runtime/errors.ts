import type { Fields } from './json.ts';

/** A final no, with nothing done. `detail` is journalled, so it must hold no personal data. */
export class Refusal extends Error {
  readonly code: string;
  readonly detail: Fields;

  constructor(code: string, detail: Fields = {}) {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}

/** A remote tool certainly did nothing, and may work later. Any other error leaves its outcome unknown. */
export class Unavailable extends Error {}
