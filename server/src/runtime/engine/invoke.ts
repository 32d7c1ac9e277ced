import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { Refusal, Unavailable } from '../errors.ts';
import { firstLine } from '../flows/expression.ts';
import type { Event, Happening, Pending, State } from '../flows/state.ts';
import type { Fields } from '../json.ts';
import type { RemoteContext, RemoteTool, Tool } from '../tool.ts';
import { hasMark } from '../vault/personal.ts';
import { redact, toModel, toTool, toTrace } from '../vault/projections.ts';
import type { Vault } from '../vault/vault.ts';

/** Data does not fit a tool's schema, which no retry will mend. */
class BrokenContract extends Error {}

function parse<Type extends z.ZodType>(type: Type, value: unknown, what: string) {
  const { error, data } = type.safeParse(value);
  if (error) throw new BrokenContract(`${what}: ${z.prettifyError(error).replaceAll(/\s+/g, ' ')}`);
  return data;
}

/** Runs a tool between its two projections: references open on the way in, and personal data is sealed on the way out. */
export async function invoke(
  vault: Vault,
  db: Db,
  state: State,
  tool: Tool,
  call: Pending,
  run: (input: Fields) => unknown,
) {
  const seen = hasMark(tool.inputSchema, 'personal') ? await toTool(vault, db, tool.inputSchema, call.args) : undefined;
  try {
    const input = parse(tool.input, seen?.args ?? call.args, 'bad input');
    const output = await run(tool.origin === 'model' ? toModel(tool.inputSchema, input) : input);
    return await toTrace(vault, db, state.subject, tool.outputSchema, parse(tool.output, output, 'bad output'));
  } catch (error) {
    if (seen && error instanceof Error) {
      Object.defineProperty(error, 'message', { value: redact(error.message, seen.opened) });
      Object.assign(error, { stack: redact(error.stack ?? '', seen.opened), cause: undefined });
    }
    throw error;
  }
}

export function runWithTimeout(tool: RemoteTool, input: Fields, state: State, call: Pending) {
  const timeout = new AbortController();
  const context: RemoteContext = {
    idempotencyKey: `${state.session}#${call.id}`,
    uncertain: call.uncertain ?? false,
    get signal() {
      return timeout.signal;
    },
  };
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const timer = setTimeout(() => {
    reject(new Error(`no answer in ${tool.timeoutMs} ms`));
    timeout.abort();
  }, tool.timeoutMs);
  Promise.try(() => tool.run(input, context)).then(resolve, reject);
  return promise.finally(() => clearTimeout(timer));
}

/** A tool's answer as the session's next event. */
export const answer = (call: Pending, at: number, happening: Happening): Event => ({
  ...happening,
  at,
  actor: { role: 'tool', id: call.tool },
});

/** What an error means for a call: a refusal, a passing failure, or an unknown outcome. */
export function answerOf(error: unknown, tool: Tool | undefined, call: Pending, now: number) {
  if (error instanceof Refusal)
    return answer(call, now, { type: 'refused', call: call.id, code: error.code, detail: error.detail });
  const failures = call.failures ?? 0;
  const retry =
    tool && !(error instanceof BrokenContract) && failures + 1 < tool.retry.attempts ? tool.retry : undefined;
  // Jitter keeps the victims of one outage from coming back all at once.
  const wait = retry && Math.min(retry.longestMs, retry.firstMs * 2 ** failures) * (0.75 + Math.random() / 4);
  const root = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return answer(call, now, {
    type: 'failed',
    call: call.id,
    reason: firstLine(error instanceof Unavailable ? error : root)
      .slice(0, 300)
      .toWellFormed(),
    unknown: tool?.kind === 'remote' && !(error instanceof Unavailable),
    retryAt: wait === undefined ? null : now + Math.round(wait),
  });
}
