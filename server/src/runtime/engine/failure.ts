import { Refusal, Unavailable } from '@tillroll/shared';
import { TooHasty } from '../../database/haste.ts';
import { firstLine } from '../flows/expression.ts';
import type { Event, Pending } from '../flows/state.ts';
import { asStored } from '../json.ts';
import type { Tool } from '../tool.ts';

/** The call never reached its tool. */
export class NotRun extends Error {}

/** Data does not fit a tool's schema, which no retry will mend. */
export class BadInput extends NotRun {}
export class BadOutput extends Error {}

/** What the gate knew of a call had changed by the time that its tool held its locks. */
export class Outdated extends Error {}

/** A deadlock or the like: the whole transaction is worth another try at once. */
export const isConflict = (error: unknown): boolean =>
  error instanceof Error &&
  (error instanceof Outdated ||
    error instanceof TooHasty ||
    ('code' in error && ['40001', '40P01'].includes(String(error.code))) ||
    isConflict(error.cause));

/** The error that says what went wrong. A failed query's wrapper only quotes the query and its parameters. */
export const rootOf = (error: unknown): unknown =>
  error instanceof Error && !(error instanceof Unavailable) && error.cause instanceof Error
    ? rootOf(error.cause)
    : error;

function retryTime(error: unknown, tool: Tool | undefined, { failures = 0 }: Pending, now: number) {
  if (!tool || error instanceof BadInput || error instanceof BadOutput) return null;
  const { attempts, firstMs, longestMs } = tool.retry;
  // Jitter keeps the victims of one outage from coming back all at once.
  const wait = Math.min(longestMs, firstMs * 2 ** failures) * (0.75 + Math.random() / 4);
  return failures + 1 < attempts ? now + Math.round(wait) : null;
}

/** What an error means for a call: a refusal, a passing failure, or an unknown outcome. */
export function answerOf(error: unknown, tool: Tool | undefined, call: Pending, at: number): Event {
  const answer = { call: call.id, at, actor: { role: 'tool', id: call.tool } };
  if (error instanceof Refusal) {
    try {
      return { ...answer, type: 'refused', ...asStored({ code: error.code, detail: error.detail }) };
    } catch {
      return answerOf(new BadOutput('the detail of its refusal is not JSON'), tool, call, at);
    }
  }
  return {
    ...answer,
    type: 'failed',
    reason: firstLine(rootOf(error)),
    unknown: tool?.kind === 'remote' && !(error instanceof Unavailable || error instanceof NotRun),
    retryAt: retryTime(error, tool, call, at),
  };
}
