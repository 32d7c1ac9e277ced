import { z } from 'zod';
import { Actor, Data, Effect, Graph, Step } from './view.ts';

const name = z.string().max(200);

/** An event that did not happen. `tick` is the session's next timer, and `call` is the id of a call under way. */
export const Supposed = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['fact', 'command']), name, data: Data.default({}), actor: Actor.optional() }),
  z.object({ type: z.literal('tick') }),
  z.object({ type: z.literal('result'), call: z.int(), output: z.unknown().default(null) }),
  z.object({ type: z.literal('refused'), call: z.int(), code: name.default('refused') }),
  z.object({ type: z.literal('failed'), call: z.int() }),
]);
export type Supposed = z.infer<typeof Supposed>;

export const Supposition = z.object({
  /** The last entry that stays as it was; 0 forks before the start. */
  after: z.int().min(0),
  /** Happens in place of all that followed. Without it, what followed happens again. */
  event: Supposed.optional(),
  /** Stored versions, by hash. */
  flow: name.optional(),
  policy: name.optional(),
  /** Gives one of the policy's rules another effect. */
  rule: z.object({ id: name, effect: Effect }).optional(),
});
export type Supposition = z.infer<typeof Supposition>;

export const Fork = z.object({
  steps: z.array(Step),
  graphs: z.record(z.string(), Graph),
  /** Facts and commands that the fork had no use for when they came. */
  ignored: z.array(z.string()),
  /** The tools whose answers only running them could give. The fork stops there. */
  needs: z.array(z.string()),
  /** The journal goes on past the one page that a fork follows. */
  cut: z.boolean(),
});

/** `createdAt` is when it first came into force. */
const Version = z.object({ hash: z.string(), createdAt: z.int(), current: z.boolean() });

export const Choices = z.object({
  /** `tool` names the call that the event answers. */
  events: z.array(z.object({ event: Supposed, tool: z.string().optional() })),
  flows: z.array(Version),
  policies: z.array(Version),
});
