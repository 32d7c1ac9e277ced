import type { Handlers, Talk } from '../chat/talk.ts';
import { start } from './start.ts';

const later = <Known extends object>(known: Known) =>
  new Proxy(known, { get: (_, key) => Reflect.get(known, key) ?? (async () => {}) });

export const handlers = { commands: later(start.commands), taps: later({}), notices: later(start.notices) } as unknown as Handlers;
export const closeQuestion = async (_: Talk) => {};
export const onText = (talk: Talk, _: string) => start.commands.start(talk, '');
