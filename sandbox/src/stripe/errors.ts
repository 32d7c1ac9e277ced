import type { Reply } from './state.ts';

interface Details {
  type?: 'api_error' | 'idempotency_error' | 'invalid_request_error';
  code?: string;
  param?: string;
}

/** A refusal, in the shape that Stripe gives it. */
export class StripeError extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, details: Details = {}) {
    super(message);
    this.reply = { status, body: JSON.stringify({ error: { type: 'invalid_request_error', message, ...details } }) };
  }
}

/** A request refused before any work began. Stripe does not store these under the idempotency key. */
export class ParameterError extends StripeError {
  constructor(message: string, param?: string, code?: string) {
    super(400, message, { code, param });
  }
}
