import {
  customerIdOf,
  issueToken,
  listTokens,
  mcpUrl,
  NewToken,
  operator,
  revokeToken,
  SetupError,
  type Shop,
  staffWith,
} from '@tillroll/server';
import type { Outcome } from './outcome.ts';

/** A token needs a person, who confirms its changes. */
async function holderOf(shop: Shop, telegramId: string | undefined) {
  if (telegramId !== undefined) {
    const holder = await customerIdOf(shop, Number(telegramId));
    if (!holder) throw new SetupError('Nobody with this Telegram id has written to the bot.');
    return holder;
  }
  const [owner, another] = await staffWith(shop.db, 'own');
  if (!owner || another) throw new SetupError('Say whom the token acts for, with --for TELEGRAM_ID.');
  return owner;
}

export async function createToken(shop: Shop, name: string, options: { role: string; for?: string }): Promise<Outcome> {
  const { data, error } = NewToken.safeParse({ name, role: options.role });
  if (error) throw new SetupError(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'));
  const { id, token } = await issueToken(shop, data, await holderOf(shop, options.for), operator);
  const url = mcpUrl(shop);
  return { json: { id, token, url }, text: `Send it as a bearer token to ${url}. It is not shown again.\n${token}` };
}

export async function showTokens(shop: Shop): Promise<Outcome> {
  const tokens = await listTokens(shop, operator);
  const lines = tokens.map(
    ({ id, role, name, holder, works }) =>
      `${String(id).padEnd(4)} ${role.padEnd(10)} ${JSON.stringify(name)} for ${JSON.stringify(holder)}${works ? '' : ' (suspended)'}`,
  );
  return { json: tokens, text: lines.join('\n') || 'There are no tokens.' };
}

export async function endToken(shop: Shop, id: string): Promise<Outcome> {
  const { data } = revokeToken.input.safeParse({ id: Number(id) });
  if (!data) throw new SetupError('Give the number that `tillroll token list` shows.');
  await shop.runtime.call(revokeToken, data, operator);
  return { json: data, text: 'The token is revoked.' };
}
