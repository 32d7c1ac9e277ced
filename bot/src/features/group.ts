import { nothingIf, read } from '../chat/api.ts';
import { send } from '../chat/screen.ts';
import type { Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';

/** The buttons that work in the staff group. Any other would show or ask something personal. */
export const groupTaps: (keyof Taps)[] = ['ticket', 'step', 'collect', 'settle'];

async function setLink({ api, contact }: Talk, command: string, title: string) {
  const { chatId } = contact;
  if (command.startsWith('/linkshop')) {
    await api.staff.group.$put({ json: { chatId, title } });
    return 'group.linked';
  }
  const { group } = await read(api.staff.group.$get());
  if (group?.chatId === chatId) await api.staff.group.$delete();
  return 'group.unlinked';
}

/** `/linkshop` or `/unlinkshop`. */
export async function onGroupCommand(talk: Talk, command: string, title: string) {
  const outcome = (await setLink(talk, command, title).catch(nothingIf('denied'))) ?? 'group.ownersOnly';
  await send(talk, { text: talk.t(outcome) });
}
