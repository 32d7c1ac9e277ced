import { latinDigits } from '@tillroll/shared';
import type { Db } from '../../database/connect.ts';
import type { Problem } from '../payments/providers/index.ts';
import { isOpen } from '../schedule/hours.ts';
import { freeSlots, usesSlots } from '../schedule/slots.ts';
import type { Settings } from '../settings/settings.ts';
import type { Cart } from './cart.ts';

export const fulfilmentOf = (cart: Cart, { pickup, zones }: Settings) =>
  zones.length > 0 && (cart.fulfilment === 'delivery' || !pickup) ? 'delivery' : 'pickup';

const compact = (postcode: string) =>
  latinDigits(postcode)
    .normalize('NFKC')
    .replaceAll(/[\s\p{Pd}]/gu, '')
    .toUpperCase();

/** The zone with the longest prefix that fits a postcode. */
export function zoneAt(postcode: string, { zones }: Settings) {
  const prefixes = zones.flatMap((zone) => (zone.postcodes ?? []).map((prefix) => ({ zone, prefix: compact(prefix) })));
  return prefixes
    .filter(({ prefix }) => compact(postcode).startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0]?.zone;
}

/** A zone that has postcodes is reached only through one of them. `postcode` is the cart's, opened. */
export function zoneOf(cart: Cart, postcode: string | null, settings: Settings) {
  const named = settings.zones.filter(({ postcodes }) => !postcodes?.length);
  const only = settings.zones.length === 1 ? named[0] : undefined;
  return (
    only ?? named.find(({ id }) => id === cart.zone) ?? (postcode === null ? undefined : zoneAt(postcode, settings))
  );
}

export function deliveryProblem(
  cart: Cart,
  settings: Settings,
  zone: ReturnType<typeof zoneOf>,
  goods: number,
  now: number,
): Problem | undefined {
  if (settings.zones.length === 0) return { code: 'fulfilment_unavailable' };
  if (!isOpen(settings, now)) return { code: 'shop_closed' };
  if (!zone)
    return { code: settings.zones.some(({ postcodes }) => postcodes?.length) ? 'postcode_required' : 'zone_required' };
  if (goods < zone.minimum)
    return { code: 'below_minimum', detail: { amount: zone.minimum, currency: settings.currency ?? '' } };
  if (cart.address === null) return { code: 'address_required' };
  return cart.phone === null ? { code: 'phone_required' } : undefined;
}

/** The chosen slot while it is still to be had, and otherwise the soonest. No time means as soon as it is ready. */
export async function planPickup(
  db: Db,
  { slot }: Cart,
  settings: Settings,
  now: number,
): Promise<{ at?: number; problem?: Problem }> {
  if (!settings.pickup) return { problem: { code: 'fulfilment_unavailable' } };
  if (!usesSlots(settings)) return {};
  const slots = await freeSlots(db, settings, now);
  const at = slots.find((time) => time === slot) ?? slots[0];
  return at === undefined ? { problem: { code: 'no_slots' } } : { at };
}
