import { z } from 'zod';
import type { Fields } from '../json.ts';

/** Who acts. The roles are the application's; the runtime's own are `flow`, `tool` and `runtime`. */
export interface Actor {
  role: string;
  id: string;
}

/** Where a value came from. */
export type Origin = 'staff' | 'customer' | 'provider' | 'model';

/** What a session asks the gate for: a tool call, or a command, whose `tool` is `flow:command`. */
export interface Request {
  tool: string;
  args: Fields;
  actor: Actor;
  origins: Origin[];
}

export interface Pending extends Request {
  /** Unique in the session, and the same on every retry. */
  id: number;
  /** A state's call by its place among them, a compensation, or a command. */
  purpose: number | 'undo' | 'command';
  status: 'running' | 'held' | 'retrying' | 'stuck';
  /** When a retry starts or an approval lapses. */
  wakeAt?: number;
  failures?: number;
  /** Some attempt may have taken effect. */
  uncertain?: true;
  /** What it waits for, or last waited for, until its outcome is known. */
  hold?: Hold;
  confirmedBy?: Actor;
  approvedBy?: Actor;
}

/** A confirmation comes from the person on whose behalf a call is made, and an approval from a second person. */
export const consentSchema = z.enum(['confirmation', 'approval']);
export type Consent = z.infer<typeof consentSchema>;

export interface Hold {
  /** Of the session, the call, its arguments and what it waits for. An answer must quote it. */
  hash: string;
  awaits: Consent;
  /** On whose behalf the call is made: its actor, or whoever started the session if that is the flow. */
  person: Actor;
}

export interface Fact {
  name: string;
  data: Fields;
  origins: Origin[];
}

/** A session's whole state, as plain JSON. */
export interface State {
  session: string;
  starter: Actor;
  /** Whose vault key protects the personal data that tools return. */
  subject: string;
  at: string;
  /** Whether `at` has made its calls or set its timer. */
  entered: boolean;
  data: Fields;
  origins: Record<string, Origin[]>;
  calls: Pending[];
  lastCall: number;
  /** Facts that no state has handled yet. */
  early: Fact[];
  undo: Request[];
  steps: number;
  timer?: number;
  deadline?: number;
  /** The last refusal, for the `refused` transition and for whoever started the session. */
  refusal?: { code: string; detail: Fields };
  /** One of this state's calls was refused. */
  refused?: true;
  /** Why the session waits for staff. */
  parked?: string;
  /** The outcome that it will have once its compensations are made. */
  ending?: string;
  outcome?: string;
}

export type Happening =
  | { type: 'start'; session: string; subject: string; input: Fields; origins: Origin[] }
  | ({ type: 'fact' } & Fact)
  | ({ type: 'command' } & Fact)
  | { type: 'result'; call: number; output: unknown; origin?: Origin }
  | { type: 'refused'; call: number; code: string; detail: Fields }
  | { type: 'failed'; call: number; reason: string; unknown: boolean; retryAt: number | null }
  | { type: 'held'; call: number; awaits: Consent; until: number }
  | { type: 'tick' }
  | { type: 'upgrade' };

export type Event = Happening & { at: number; actor: Actor };

/** Something that a person must look at. `detail` holds references, never personal data. */
export const incidentSchema = z.object({
  kind: z.enum(['parked', 'leftover', 'uncertain']),
  detail: z.string(),
});
export type Incident = z.infer<typeof incidentSchema>;

export function statusOf(state: State) {
  if (state.outcome !== undefined) return 'ended';
  if (state.parked !== undefined) return 'parked';
  return state.calls.some(({ status }) => status === 'running') ? 'running' : 'waiting';
}

/** When the session next needs a `tick`. A parked session's own clocks stand still. */
export function wakeTimeOf(state: State) {
  const own = state.parked === undefined ? [state.timer, state.deadline] : [];
  const times = [...own, ...state.calls.map(({ wakeAt }) => wakeAt)].filter((time) => time !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** The origins that a call hands on. What a person has confirmed is no longer only a model's word. */
export const originsAfter = ({ origins, confirmedBy }: Pending) => (confirmedBy ? withoutModel(origins) : origins);

export const withoutModel = (origins: Origin[]) => origins.filter((origin) => origin !== 'model');

export const unite = (some: Origin[], more: Origin[]) =>
  some.length + more.length < 2 ? some.concat(more) : [...new Set(some.concat(more))].sort();
