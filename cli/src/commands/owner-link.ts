import { invitationLink, operator, SetupError, type Shop } from '@tillroll/server';
import { blameToken } from '../identity.ts';
import type { Outcome } from './outcome.ts';

export async function ownerLink(shop: Shop) {
  if (shop.installation.demo)
    throw new SetupError("The demo's owner is one of the people on its page. For a real shop, set BOT_TOKEN.");
  const link = await invitationLink(shop, 'owner', operator).catch(blameToken);
  const text = `Open this link to become an owner. It works once, for 15 minutes:\n${link}`;
  return { json: { link }, text } satisfies Outcome;
}
