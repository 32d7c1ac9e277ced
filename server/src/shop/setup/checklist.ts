import { and, isNotNull, not } from 'drizzle-orm';
import { z } from 'zod';
import { hasPrices } from '../catalog/prices.ts';
import { variants } from '../catalog/tables.ts';
import { methodsFor } from '../payments/providers/index.ts';
import { readChosen, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';

const Step = z.enum([
  ...(['name', 'currency', 'timezone', 'legal', 'languages', 'terms', 'tax'] as const),
  ...(['hours', 'preparation', 'receiving', 'payments', 'products'] as const),
]);

export const Checklist = z
  .object({
    /** Every required step is done. */
    ready: z.boolean(),
    steps: z.array(z.object({ step: Step, done: z.boolean(), required: z.boolean() })),
  })
  .meta({ id: 'Checklist' });

const required: z.infer<typeof Step>[] = ['currency', 'receiving', 'payments', 'products'];

/** A step whose default would do counts as done once the owner has saved it, even unchanged. */
export async function readChecklist(shop: Shop): Promise<z.infer<typeof Checklist>> {
  const { db } = shop;
  const [settings, chosen, products, [digital]] = await Promise.all([
    readSettings(db),
    readChosen(db),
    hasPrices(db),
    db
      .select({ id: variants.id })
      .from(variants)
      .where(and(isNotNull(variants.digital), not(variants.archived)))
      .limit(1),
  ]);
  // Stars buy only digital goods, so anything else on sale still needs its own way to be paid for and received.
  const starsOnly = digital !== undefined && !products && settings.takeStars;
  const done = {
    name: 'name' in chosen,
    currency: settings.currency !== null,
    timezone: 'timezone' in chosen,
    legal: settings.legalName !== null && settings.address !== null,
    languages: 'languages' in chosen || 'language' in chosen,
    terms: settings.terms !== null,
    tax: 'taxRate' in chosen,
    hours: 'hours' in chosen,
    preparation: 'prepMinutes' in chosen,
    receiving: settings.pickup || settings.zones.length > 0 || starsOnly,
    payments: methodsFor(shop, settings, { total: 0, currency: settings.currency ?? '' }).length > 0 || starsOnly,
    products: products || digital !== undefined,
  };
  return {
    ready: required.every((step) => done[step]),
    steps: Step.options.map((step) => ({ step, done: done[step], required: required.includes(step) })),
  };
}
