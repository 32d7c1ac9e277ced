import type { MenuButton, User } from 'grammy/types';
import { z } from 'zod';
import { knownChat } from '../chats.ts';
import { type Call, characters, chatId, json, type Methods, parse, webApp } from '../params.ts';
import type { Chat } from '../state.ts';
import type { World } from '../world.ts';

const command = z.object({
  command: z.string().regex(/^[a-z0-9_]{1,32}$/, 'BOT_COMMAND_INVALID'),
  description: characters(1, 256, 'BOT_COMMAND_DESCRIPTION_INVALID'),
});
const scope = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['default', 'all_private_chats', 'all_group_chats', 'all_chat_administrators']) }),
  z.object({ type: z.literal('chat'), chat_id: chatId }),
  z.object({
    type: z.enum(['chat_administrators', 'chat_member']),
    chat_id: z.never("can't use specified scope in private chats"),
  }),
]);
const languageCode = z.string().regex(/^([a-z]{2})?$/, 'invalid language code specified');
const menuButton = z.discriminatedUnion('type', [
  z.object({ type: z.literal('default') }),
  z.object({ type: z.literal('commands') }),
  z.object({ type: z.literal('web_app'), text: z.string().min(1), web_app: webApp }),
]);

/** The narrowest scope that has a list wins; within a scope, the client's language does. */
export function commandsFor({ state }: World, { id, language_code = '' }: User) {
  const language = language_code.toLowerCase().split('-')[0];
  const keys = [id, 'all_private_chats', 'default'].flatMap((name) => [`${name} ${language}`, `${name} `]);
  return keys.map((key) => state.commands[key]).find((list) => list?.length) ?? [];
}

export function menuButtonFor({ state }: World, chat?: Chat): MenuButton {
  return [chat?.menuButton, state.menuButton].find((set) => set && set.type !== 'default') ?? { type: 'commands' };
}

export function menuMethods(world: World) {
  const { state } = world;

  function commandsKey(call: Call) {
    const params = parse(call, {
      scope: json(scope).default({ type: 'default' }),
      language_code: languageCode.default(''),
    });
    const name = params.scope.type === 'chat' ? knownChat(world, params.scope.chat_id).user.id : params.scope.type;
    return `${name} ${params.language_code}`;
  }

  function chatOf(call: Call) {
    const { chat_id } = parse(call, { chat_id: chatId.optional() });
    return chat_id === undefined ? undefined : knownChat(world, chat_id);
  }

  return {
    setMyCommands(call) {
      const { commands } = parse(call, { commands: json(z.array(command).max(100, 'BOT_COMMANDS_TOO_MUCH')) });
      state.commands[commandsKey(call)] = commands;
      world.changed();
      return true;
    },

    deleteMyCommands(call) {
      delete state.commands[commandsKey(call)];
      world.changed();
      return true;
    },

    getMyCommands: (call) => state.commands[commandsKey(call)] ?? [],

    setChatMenuButton(call) {
      const { menu_button } = parse(call, { menu_button: json(menuButton).default({ type: 'default' }) });
      (chatOf(call) ?? state).menuButton = menu_button;
      world.changed();
      return true;
    },

    getChatMenuButton: (call) => menuButtonFor(world, chatOf(call)),
  } satisfies Methods;
}
