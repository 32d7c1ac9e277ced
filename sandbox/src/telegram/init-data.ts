import { createHmac, generateKeyPairSync, sign } from 'node:crypto';
import type { Chat } from './state.ts';
import type { World } from './world.ts';

/** Stands in for Telegram's own key: `signature` has the real form, but only `hash` can be verified. */
const { privateKey } = generateKeyPairSync('ed25519');

/** The signed query string that a Mini App is launched with. `extra` adds or replaces fields. */
export function signInitData(world: World, chat: Chat, extra: Record<string, string>) {
  const { is_bot: _, ...user } = chat.user;
  const fields = new URLSearchParams({
    user: JSON.stringify({ ...user, allows_write_to_pm: (chat.started && !chat.blocked) || undefined }),
    chat_instance: String(user.id),
    chat_type: 'sender',
    auth_date: String(world.unixTime()),
    ...extra,
  });
  const signed = Buffer.from(`${world.bot.id}:WebAppData\n${linesOf(fields)}`);
  fields.set('signature', sign(null, signed, privateKey).toString('base64url'));
  const secret = createHmac('sha256', 'WebAppData').update(world.botToken).digest();
  fields.set('hash', createHmac('sha256', secret).update(linesOf(fields)).digest('hex'));
  return fields.toString().replaceAll('+', '%20');
}

function linesOf(fields: URLSearchParams) {
  return [...fields]
    .map(([key, value]) => `${key}=${value}`)
    .sort()
    .join('\n');
}
