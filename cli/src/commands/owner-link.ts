import { invitationLink, operator, type Shop } from '@tillroll/server';
import type { Outcome } from './outcome.ts';

export async function ownerLink(shop: Shop): Promise<Outcome> {
  const link = await invitationLink(shop, 'owner', operator);
  return { json: { link }, text: `Open this link to become an owner. It works once, for 15 minutes:\n${link}` };
}
