import type { ApiError, ResponseParameters } from 'grammy/types';

/** A refusal, carrying the body that the Bot API answers with. */
export class TelegramError extends Error {
  readonly body: ApiError;

  constructor(code: number, description: string, parameters?: ResponseParameters) {
    super(description);
    this.body = { ok: false, error_code: code, description, parameters };
  }
}

export const badRequest = (reason: string) => new TelegramError(400, `Bad Request: ${reason}`);

export const forbidden = (reason: string) => new TelegramError(403, `Forbidden: ${reason}`);

export const conflict = (reason: string) => new TelegramError(409, `Conflict: ${reason}`);

export const tooManyRequests = (seconds: number) =>
  new TelegramError(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
