import { edit, remove, type Screen, send, show } from './screen.ts';
import type { Talk } from './talk.ts';

/** The one message in a chat that shows a thing which changes, such as an order, so that no stale button lingers. */
export function cardOf(talk: Talk, name: string) {
  const { chat, contact } = talk;

  async function moveTo(message: number) {
    const before = await chat.cards.move(contact, name, message);
    if (before !== undefined && before !== message) await remove(talk, before);
  }

  return {
    isKnown: async () => (await chat.cards.find(contact, name)) !== undefined,
    /** In the place of the tapped message. */
    show: async (screen: Screen) => moveTo(await show(talk, screen)),
    /** At the end of the chat, where it makes the phone ring. */
    send: async (screen: Screen) => moveTo(await send(talk, screen)),
    /** Where it is. Returns false if there is none to redraw. */
    async redraw(screen: Screen) {
      const message = await chat.cards.find(contact, name);
      return message !== undefined && edit(talk, message, screen);
    },
  };
}
