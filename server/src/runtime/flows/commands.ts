import { z } from 'zod';
import { handle, handles, type Work } from './advance.ts';
import { abandon, drop, refuse, resume } from './calls.ts';
import type { Flow } from './flow.ts';
import { heldCall, release, vouchForInput } from './holds.ts';
import { type Fact, originsAfter, type Pending, type Request, type State } from './state.ts';

interface BuiltIn {
  data: z.ZodType<Fact['data']>;
  allowed(work: Work, data: Fact['data']): boolean;
  apply(work: Work, command: Pending): void;
}

/** The commands that every session knows. */
const builtIns: Record<string, BuiltIn> = {
  'session:cancel': {
    data: z.object({}),
    allowed: ({ state }) => state.ending === undefined || state.parked !== undefined,
    apply(work) {
      const { state } = work;
      Object.assign(state, { ending: state.ending ?? 'cancelled', parked: undefined });
      for (const call of state.calls) if (call.status !== 'running') abandon(work, call);
    },
  },
  'session:retry': {
    data: z.object({}),
    allowed: ({ state }) => state.parked !== undefined,
    apply(work) {
      Object.assign(work.state, { parked: undefined }, freshBudget(work.flow, work.now));
      for (const call of work.state.calls) if (call.status === 'stuck') resume(work, call, { failures: undefined });
    },
  },
  'session:answer': {
    data: z.object({ hash: z.string().max(100), approve: z.boolean() }),
    allowed: ({ state, now }, data) => (heldCall(state, data.hash)?.wakeAt ?? 0) > now,
    apply(work, { args, actor }) {
      const call = heldCall(work.state, args.hash);
      if (!call) return;
      if (!args.approve) return refuse(work, call, { code: 'approval_rejected', detail: { by: actor.id } });
      if (call.hold?.awaits === 'approval') return resume(work, call, { approvedBy: actor });
      vouchForInput(work, call);
      resume(work, call, { confirmedBy: actor });
    },
  },
};

export const builtInCommands: ReadonlyMap<string, BuiltIn> = new Map(Object.entries(builtIns));

export const freshBudget = ({ budget }: Flow, now: number) => ({
  steps: 0,
  deadline: budget.ms === null ? undefined : now + budget.ms,
});

/** The name that policy knows a command by. */
export const commandName = (flow: Flow, name: string) => (builtInCommands.has(name) ? name : `${flow.name}:${name}`);

export function allows(work: Work, command: Fact) {
  const builtIn = builtInCommands.get(command.name);
  return builtIn ? builtIn.allowed(work, command.data) : handles(work, command);
}

/** Carries out a command that the gate has let through. One that waited for approval may come too late. */
export function carryOut(work: Work, call: Pending) {
  drop(work, call);
  const builtIn = builtInCommands.get(call.tool);
  const command = { name: call.tool.slice(work.flow.name.length + 1), data: call.args, origins: originsAfter(call) };
  const possible = builtIn ? builtIn.allowed(work, call.args) : handle(work, command);
  if (possible) builtIn?.apply(work, call);
  release(work, call, possible ? 'done' : 'not_allowed_now');
}

export const commandContextSchema = z.object({
  flow: z.string(),
  starter: z.string(),
  state: z.string(),
  requester: z.string().nullable(),
});

/** What policy can know about a command besides its arguments. */
export const commandContext = (flow: Flow, state: State, command: Request) => ({
  flow: flow.name,
  starter: state.starter.id,
  state: state.at,
  requester: heldCall(state, command.args.hash)?.hold?.person.id ?? null,
});
