import { invitationLink, operator, SetupError, type Shop } from '@tillroll/server';
import { Refusal } from '@tillroll/shared';
import type { Outcome } from './outcome.ts';

export async function ownerLink(shop: Shop) {
  if (shop.installation.demo)
    throw new SetupError("The demo's owner is one of the people on its page. For a real shop, set BOT_TOKEN.");
  const link = await invitationLink(shop, 'owner', operator).catch((error) => {
    const rejected = error instanceof Refusal && error.code === 'telegram_refused';
    throw rejected ? new SetupError('Telegram rejected BOT_TOKEN. Copy it again from @BotFather.') : error;
  });
  const text = `Open this link to become an owner. It works once, for 15 minutes:\n${link}`;
  return { json: { link }, text } satisfies Outcome;
}
