import type { Db } from '../../database/connect.ts';
import type { Edition, Supplement } from '../edition.ts';
import type { Flow } from '../flows/flow.ts';
import type { HoldReport } from '../flows/holds.ts';
import type { Event, Incident, Pending } from '../flows/state.ts';
import type { Appended, Session } from '../journal/entry.ts';
import type { Fields } from '../json.ts';
import type { Library } from '../library.ts';
import type { Composer, Letter } from '../messages.ts';
import type { LocalTool, RemoteTool } from '../tool.ts';
import type { Vault } from '../vault/vault.ts';
import type { People } from './judge.ts';

export const runtimeActor = { id: 'runtime', role: 'runtime' };

/** What a turn works with. Within a transaction `db` is that transaction, and nothing may use the pool. */
export interface Parts {
  db: Db;
  library: Library;
  composer: Composer;
  vault: Vault;
  people: People | undefined;
  now(): number;
}

/** A call that the gate has let through, with the session as it was at the entry that made it. */
export interface Cleared<Tool> {
  session: Session;
  call: Pending;
  tool: Tool;
  /** What the gate knew. */
  context: Fields;
}

/** An event to apply. */
export interface Arrival {
  event: Event;
  cause: string;
}

/** All that one session does between two commits. Nothing in it has happened until it is committed. */
export interface Draft {
  /** What it was judged by. It commits only while that is in force. */
  edition: Edition;
  version: { hash: string; flow: Flow };
  session: Session | undefined;
  /** A caller is waiting, so an error in a tool goes to them and nothing is kept. */
  attended: boolean;
  tasks: (Arrival | Cleared<LocalTool>)[];
  entries: Appended[];
  wakeAt: number | undefined;
  launches: Cleared<RemoteTool>[];
  incidents: Incident[];
  reports: HoldReport[];
  installs: [name: string, supplement: Supplement][];
  letters: Letter[];
  news: Fields[];
}

export const newDraft = (
  edition: Edition,
  version: Draft['version'],
  session: Session | undefined,
  attended: boolean,
): Draft => ({
  edition,
  version,
  session,
  attended,
  tasks: [],
  entries: [],
  wakeAt: undefined,
  launches: [],
  incidents: [],
  reports: [],
  installs: [],
  letters: [],
  news: [],
});

/** An event that follows from the last entry of its own session. */
export const following = ({ seq }: Session, event: Event): Arrival => ({ event, cause: `entry:${seq}` });
