import type { Variant } from '../api/types.ts';
import { useTexts } from '../i18n.ts';

/** `from` marks the lowest of several prices. */
export function Price({ variant, currency, from }: { variant: Variant; currency: string; from?: boolean }) {
  const { t, money } = useTexts();
  const { price, compareAt } = variant;
  const amount = money(price, currency);
  return (
    <p className="price">
      <span>{from ? t('app:catalog.from', { amount }) : amount}</span>
      {compareAt !== null && compareAt > price && <del>{money(compareAt, currency)}</del>}
    </p>
  );
}
