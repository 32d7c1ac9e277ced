import { Refusal } from '@tillroll/shared';
import { z } from 'zod';
import type { Db } from '../database/connect.ts';
import { builtInCommands } from './flows/commands.ts';
import { firstLine } from './flows/expression.ts';
import { parserOf, type Schema } from './flows/flow.ts';
import type { Actor, Event, Origin } from './flows/state.ts';
import { asStored, type Fields } from './json.ts';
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
  const colon = session.indexOf(':');
  return colon < 0 ? { flow: session, key: '' } : { flow: session.slice(0, colon), key: session.slice(colon + 1) };
}

export const startSource = (start: Address) => `start:${sessionId(start)}`;

/** A source that PostgreSQL cannot index would fail everyone else's messages in its batch. */
export function checkSource(source: string) {
  if (/^[^\p{Cc}\p{Cs}]{1,500}$/u.test(source)) return source;
  throw new Refusal('invalid_request', { problem: 'The source is malformed.' });
}

function parse(parser: z.ZodType, data: Fields) {
  try {
    // Every parser here is an object's.
    return asStored(parser.parse(data)) as Fields;
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : firstLine(error);
    throw new Refusal('invalid_request', { problem });
  }
}

export type Composer = ReturnType<typeof createComposer>;

/** Turns requests into messages: checked against the flow, with personal data moved into the vault. */
export function createComposer({ library, vault, now }: { library: Library; vault: Vault; now(): number }) {
  function admit(db: Db, schema: Schema, data: Fields, { actor, subject = actor.id }: Sender) {
    return toTrace(vault, db, subject, schema, parse(parserOf(schema), data));
  }

  return {
    async start(db: Db, start: Start, sender: Sender): Promise<Message> {
      const { actor, cause, origins, subject = actor.id } = sender;
      const session = sessionId(start);
      const input = await admit(db, library.current(start.flow).flow.input, start.input, sender);
      return { session, cause, event: { actor, at: now(), input, origins, session, subject, type: 'start' } };
    },

    async signal(db: Db, type: 'fact' | 'command', signal: Signal, sender: Sender) {
      const { name, data: given = {} } = signal;
      const { actor, cause, origins } = sender;
      const builtIn = type === 'command' ? builtInCommands.get(name) : undefined;
      const session = sessionId(signal);
      const data = builtIn
        ? parse(builtIn.data, given)
        : await admit(db, library.event(signal.flow, type, name), given, sender);
      return { session, cause, event: { actor, at: now(), data, name, origins, type } };
    },
  };
}
