import { z } from 'zod';
import type { Db } from '../database/connect.ts';
import { Refusal } from './errors.ts';
import { builtInCommands } from './flows/commands.ts';
import type { Schema } from './flows/flow.ts';
import type { Actor, Event, Origin } from './flows/state.ts';
import type { Fields } from './json.ts';
import type { Library } from './library.ts';
import { toTrace } from './vault/projections.ts';
import type { Vault } from './vault/vault.ts';

/** Names a session. Starting the same one again changes nothing. */
export interface Address {
  flow: string;
  key: string;
}
export type Start = Address & { input: Fields };
export type Signal = Address & { name: string; data?: Fields };

export interface Sender {
  actor: Actor;
  cause: string;
  origins: Origin[];
  /** Whose vault key protects the personal data that is sent; by default the actor's. */
  subject?: string;
}

/** An event on its way to a session, in the trace projection. */
export interface Message {
  session: string;
  cause: string;
  event: Event;
}

/** A message in the inbox, under the id that makes it unique. */
export interface Letter {
  source: string;
  message: Message;
}

export function sessionId({ flow, key }: Address) {
  if (!/^[\w.:-]{1,200}$/.test(key)) throw new Refusal('invalid_request', { problem: 'The session key is malformed.' });
  return `${flow}:${key}`;
}

export function addressOf(session: string): Address {
  const [flow = '', ...key] = session.split(':');
  return { flow, key: key.join(':') };
}

export const startSource = (start: Address) => `start:${sessionId(start)}`;

export type Composer = ReturnType<typeof createComposer>;

/** Turns requests into messages: checked against the flow, with personal data moved into the vault. */
export function createComposer({ library, vault, now }: { library: Library; vault: Vault; now(): number }) {
  const parsers = new WeakMap<Schema, z.ZodType>();

  function parse(parser: z.ZodType, data: unknown) {
    const { error } = parser.safeParse(data);
    if (error) throw new Refusal('invalid_request', { problem: z.prettifyError(error) });
  }

  function admit(db: Db, schema: Schema, data: Fields, { actor, subject = actor.id }: Sender) {
    const parser = parsers.get(schema) ?? z.fromJSONSchema(schema);
    parsers.set(schema, parser);
    parse(parser, data);
    return toTrace(vault, db, subject, schema, data);
  }

  return {
    async start(db: Db, start: Start, sender: Sender): Promise<Message> {
      const { actor, cause, origins, subject = actor.id } = sender;
      const session = sessionId(start);
      const input = await admit(db, library.current(start.flow).flow.input, start.input, sender);
      return { session, cause, event: { type: 'start', at: now(), actor, session, subject, input, origins } };
    },

    async signal(db: Db, type: 'fact' | 'command', signal: Signal, sender: Sender): Promise<Message> {
      const { name, data: given = {} } = signal;
      const { actor, cause, origins } = sender;
      const builtIn = type === 'command' ? builtInCommands[name] : undefined;
      if (builtIn) parse(builtIn.data, given);
      const data = builtIn ? given : await admit(db, library.event(signal.flow, type, name), given, sender);
      return { session: sessionId(signal), cause, event: { type, at: now(), actor, name, data, origins } };
    },
  };
}
