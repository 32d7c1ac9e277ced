import type { Db } from '../database/connect.ts';
import type { Edition, Supplement } from './edition.ts';
import type { Request } from './flows/state.ts';
import { type Context, decide, permits } from './gate.ts';
import { tryPolicy } from './journal/trial.ts';
import type { Library } from './library.ts';
import { replaceMarked } from './vault/personal.ts';
import type { Vault } from './vault/vault.ts';

const gateOf = ({ policy }: Edition) => ({
  decide: (request: Request, context: Context) => decide(policy, request, context),
  permits: (request: Request, context: Context) => permits(policy, request, context),
});
export type Gate = ReturnType<typeof gateOf>;

/** What can be asked of the runtime with nothing run or journalled. */
export const createQueries = ({ db, vault, library }: { db: Db; vault: Vault; library: Library }) => ({
  /** What is wrong with definitions that are to be installed under a name. */
  check: library.check,
  tools: library.tools,
  /** The tools and commands that rules can name. */
  contracts: () => library.edition().contracts,

  /** The gate that is in force, for asking what it would say. */
  gate: async () => gateOf(await library.refresh()),
  /** The same for a local tool, which may not use the pool. It commits only if this gate was in force. */
  knownGate: () => gateOf(library.edition()),

  /** What the gate would say to a call of a tool, in the context that it has now. */
  async foresee(request: Request) {
    const context = (await library.tools.get(request.tool)?.context?.(request.args, db)) ?? {};
    return decide((await library.refresh()).policy, request, context);
  },

  /** The past calls that would have been decided otherwise, had these definitions been installed. */
  async trial(name: string, supplement: Supplement) {
    await library.refresh();
    return tryPolicy(db, library.draft(name, supplement), supplement.rules?.flatMap(({ tools = [] }) => tools) ?? []);
  },

  /** A call's arguments for a person to read: its references are opened where its schema says that they are ones. */
  async reveal({ tool, args }: Request) {
    const schema = library.edition().contracts.get(tool)?.args ?? {};
    const replace = (by: (reference: unknown) => unknown) =>
      replaceMarked(schema, replaceMarked(schema, args, 'personal', by), 'reference', by);
    const wanted: string[] = [];
    replace((reference) => wanted.push(String(reference)));
    const opened = await vault.open(db, wanted);
    return replace((reference) => opened.get(String(reference)) ?? null);
  },
});
