import type { z } from 'zod';
import type { Db } from '../database/connect.ts';
import type { Supplement } from './edition.ts';
import { type Schema, toSchema } from './flows/flow.ts';
import type { Actor, Origin } from './flows/state.ts';
import type { Fields } from './json.ts';
import type { Signal, Start } from './messages.ts';
import type { Vault } from './vault/vault.ts';

export interface LocalContext {
  /** The transaction in which the calling entry commits. */
  db: Db;
  vault: Vault;
  now: number;
  actor: Actor;
  /** Starts another session once this one commits. */
  start(start: Start & { subject?: string }): void;
  /** Starts, under this key, every stored flow that starts on the topic. With none, it costs nothing. */
  emit(topic: string, start: Omit<Start, 'flow'> & { subject?: string }): void;
  /** Sends another session a fact once this one commits. */
  signal(signal: Signal): void;
  /** Tells subscribers in every process, once this one commits. It is not stored, and holds no personal data. */
  publish(news: Fields): void;
  /** Replaces the stored definitions of this name. They are in force in every process once this one commits. */
  install(name: string, supplement: Supplement): void;
  /** For a tool that now holds its locks: if its `context` is no longer what the gate saw, the call is judged anew. */
  recheck(): Promise<void>;
}

export interface RemoteContext {
  /** The same on every attempt of a call, and no other call's. */
  idempotencyKey: string;
  /** An earlier attempt may have taken effect, so look the outcome up first. */
  uncertain: boolean;
  /** Whom the session is about, as the vault knows them. */
  subject: string;
  /** Aborted at the timeout. */
  readonly signal: AbortSignal;
}

/** The wait before a retry doubles from `firstMs` up to `longestMs`. */
interface Retry {
  attempts: number;
  firstMs: number;
  longestMs: number;
}

interface Definition<Input extends z.ZodObject, Output extends z.ZodType, Context> {
  name: string;
  input: Input;
  output: Output;
  retry?: Partial<Retry>;
  /** Added to the origins of its result. A `model` tool sees only the model projection. */
  origin?: Origin;
  /** It changes nothing, so a model's values reach it unconfirmed. A local one is held to that. */
  readOnly?: true;
  /** The shape of `context`, against which stored rules are checked. */
  contextSchema?: z.ZodObject;
  /** What policy may know about a call besides its arguments. Personal data in `args` is still references. */
  context?(args: z.output<Input>, db: Db): Promise<Fields>;
  /** Throws a `Refusal` to say no. */
  run(input: z.output<Input>, context: Context): Promise<z.input<Output>> | z.input<Output>;
}

type Contract = { inputSchema: Schema; outputSchema: Schema; retry: Retry };
type Local<Input extends z.ZodObject, Output extends z.ZodType> = Definition<Input, Output, LocalContext>;
type Remote<Input extends z.ZodObject, Output extends z.ZodType> = Definition<Input, Output, RemoteContext>;

export type LocalTool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> = Local<
  Input,
  Output
> &
  Contract & { kind: 'local' };
export type RemoteTool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> = Remote<
  Input,
  Output
> &
  Contract & { kind: 'remote'; timeoutMs: number };
export type Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> =
  LocalTool<Input, Output> | RemoteTool<Input, Output>;

const contractOf = (tool: { input: z.ZodType; output: z.ZodType; retry?: Partial<Retry> }): Contract => ({
  inputSchema: toSchema(tool.input),
  outputSchema: toSchema(tool.output),
  retry: { attempts: 8, firstMs: 250, longestMs: 60_000, ...tool.retry },
});

/** A tool that only touches the database. It takes effect exactly once, with the entry that called it. */
export const localTool = <Input extends z.ZodObject, Output extends z.ZodType>(
  tool: Local<Input, Output>,
): LocalTool<Input, Output> => ({ ...tool, ...contractOf(tool), kind: 'local' });

/** A tool that reaches outside. It runs after its call is committed, and a crash may repeat it. */
export const remoteTool = <Input extends z.ZodObject, Output extends z.ZodType>(
  tool: Remote<Input, Output> & { timeoutMs?: number },
): RemoteTool<Input, Output> => ({ timeoutMs: 30_000, ...tool, ...contractOf(tool), kind: 'remote' });
