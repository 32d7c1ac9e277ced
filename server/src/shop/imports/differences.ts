import { isDeepStrictEqual } from 'node:util';
import type { StoredProduct, WantedProduct } from '../catalog/import.ts';
import { keyOf } from './merge.ts';
import type { Difference } from './report.ts';

function ofVariants(before: StoredProduct['variants'], after: WantedProduct['variants']) {
  const left = new Map(before.map((variant) => [keyOf(variant), variant]));
  const differences: Difference[] = [];
  for (const now of after) {
    const variant = now.values.join(' / ');
    const old = left.get(keyOf(now));
    left.delete(keyOf(now));
    if (!old) {
      differences.push({ what: 'added', variant, to: now.price });
      continue;
    }
    for (const what of ['price', 'compareAt', 'sku', 'stock'] as const) {
      if (old[what] !== now[what]) differences.push({ what, variant, from: old[what], to: now[what] });
    }
    for (const what of ['oversell', 'picture'] as const)
      if (old[what] !== now[what]) differences.push({ what, variant });
  }
  for (const { values } of left.values()) differences.push({ what: 'removed', variant: values.join(' / ') });
  const reordered = differences.length === 0 && !isDeepStrictEqual(before.map(keyOf), after.map(keyOf));
  return reordered ? [{ what: 'order' as const }] : differences;
}

/** Everything that saving `after` would change. */
export function differencesOf(before: StoredProduct, after: WantedProduct): Difference[] {
  const differs = (field: keyof StoredProduct) => !isDeepStrictEqual(before[field], after[field]);
  return [
    ...(differs('hidden') ? [{ what: after.hidden ? ('hidden' as const) : ('shown' as const) }] : []),
    ...(['title', 'category'] as const).filter(differs).map((what) => ({ what, from: before[what], to: after[what] })),
    ...(['description', 'options', 'pictures'] as const).filter(differs).map((what) => ({ what })),
    ...(differs('extras') ? [{ what: 'choices' as const }] : []),
    ...(differs('translations') || Object.keys(after.titles).length > 0 ? [{ what: 'translations' as const }] : []),
    ...ofVariants(before.variants, after.variants),
  ];
}

/** How many of a product's variants the differences take off sale. */
export function countOffSale({ hidden, variants }: StoredProduct, differences: Difference[]) {
  if (hidden) return 0;
  if (differences.some(({ what }) => what === 'hidden')) return variants.length;
  return differences.filter(({ what }) => what === 'removed').length;
}
