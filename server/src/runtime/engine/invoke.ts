import { Refusal, Unavailable } from '@tillroll/shared';
import { z } from 'zod';
import { firstLine } from '../flows/expression.ts';
import type { Event } from '../flows/state.ts';
import { asStored, type Fields } from '../json.ts';
import type { RemoteContext, RemoteTool, Tool } from '../tool.ts';
import { hasMark } from '../vault/personal.ts';
import { redact, toModel, toTool, toTrace } from '../vault/projections.ts';
import type { Cleared, Parts } from './draft.ts';
import { answerOf, BadInput, BadOutput, isConflict, rootOf } from './failure.ts';

const explain = (error: unknown) =>
  error instanceof z.ZodError ? z.prettifyError(error).replaceAll(/\s+/g, ' ') : firstLine(error);

function inputOf(tool: Tool, args: Fields) {
  const { error, data } = tool.input.safeParse(args);
  if (error) throw new BadInput(`bad input: ${explain(error)}`);
  return tool.origin === 'model' ? toModel(tool.inputSchema, data) : data;
}

function outputOf(tool: Tool, output: unknown) {
  try {
    return asStored(tool.output.parse(output));
  } catch (error) {
    throw new BadOutput(`bad output: ${explain(error)}`);
  }
}

/** A new error of the same meaning, because any property of the old one may hold what the tool was shown. */
function withoutPlaintext(error: unknown, opened: ReadonlyMap<string, unknown>) {
  if (error instanceof Refusal || isConflict(error)) return error;
  const root = rootOf(error);
  const Kind = [Unavailable, BadInput, BadOutput].find((kind) => error instanceof kind) ?? Error;
  const clean = new Kind(redact(root instanceof Error ? root.message : String(root), opened));
  if (root instanceof Error && root.stack) clean.stack = redact(root.stack, opened);
  return clean;
}

/** Runs a tool between its two projections: references open on the way in, and personal data is sealed on the way out. */
export async function invoke(
  { vault, db, now }: Parts,
  { session, call, tool }: Cleared<Tool>,
  run: (input: Fields) => unknown,
): Promise<Event> {
  const seen = hasMark(tool.inputSchema, 'personal') ? await toTool(vault, db, tool.inputSchema, call.args) : undefined;
  try {
    const plain = outputOf(tool, await run(inputOf(tool, seen?.args ?? call.args)));
    const output = await toTrace(vault, db, session.state.subject, tool.outputSchema, plain);
    const actor = { id: tool.name, role: 'tool' };
    return { actor, at: now(), call: call.id, origin: tool.origin, output, type: 'result' };
  } catch (error) {
    throw seen ? withoutPlaintext(error, seen.opened) : error;
  }
}

function runWithTimeout({ session, call, tool }: Cleared<RemoteTool>, input: Fields) {
  const timeout = new AbortController();
  const context: RemoteContext = {
    idempotencyKey: `${session.id}#${call.id}`,
    uncertain: call.uncertain ?? false,
    subject: session.state.subject,
    // A signal is costly to make, and the controller makes it only when asked.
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

/** Makes one attempt of a remote call. Whatever happens becomes the session's next event. */
export const runRemote = (parts: Parts, cleared: Cleared<RemoteTool>) =>
  invoke(parts, cleared, (input) => runWithTimeout(cleared, input)).catch((error) =>
    answerOf(error, cleared.tool, cleared.call, parts.now()),
  );
