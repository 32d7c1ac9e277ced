import { isWithin, readCount, readMoney, readPercent } from '../typed.ts';
import type { Draft, GroupDraft, VariantDraft } from './draft.ts';

export const isBlank = (typed: string) => typed.trim() === '';

export const hasFault = (faults: Record<string, boolean>) => Object.values(faults).includes(true);

/** Which fields to mark. The server judges the product again. */
export function variantFaults(variant: VariantDraft, currency: string) {
  const physical = variant.kind === 'physical';
  const [price, compareAt] = [readMoney(variant.price, currency), readMoney(variant.compareAt, currency)];
  return {
    values: variant.values.some(isBlank),
    price: physical && !isWithin(price, 0),
    compareAt: physical && Number.isNaN(compareAt),
    stock: Number.isNaN(readCount(variant.stock)),
    stars: !physical && !isWithin(readCount(variant.stars), 1, 100_000),
    url: variant.kind === 'link' && !/^https?:\/\/\S+$/i.test(variant.url.trim()),
    file: variant.kind === 'file' && !variant.file,
  };
}

export const choiceFaults = ({ title, price }: GroupDraft['choices'][number], currency: string) => ({
  title: isBlank(title),
  price: Number.isNaN(readMoney(price, currency)),
});

export const groupFaults = ({ title, choices }: GroupDraft, currency: string) => ({
  title: isBlank(title),
  choices: choices.some((choice) => hasFault(choiceFaults(choice, currency))),
});

export const productFaults = (draft: Draft, currency: string) => ({
  title: isBlank(draft.title),
  taxRate: Number.isNaN(readPercent(draft.taxRate)),
  options: draft.options.some(isBlank),
  variants: draft.variants.some((variant) => hasFault(variantFaults(variant, currency))),
  extras: draft.extras.some((group) => hasFault(groupFaults(group, currency))),
});
