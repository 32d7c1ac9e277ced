import type { ReactNode } from 'react';
import type { Order } from '../api/types.ts';
import { keyOf } from '../cart/changes.ts';
import { useTexts } from '../i18n.ts';
import { Cell, Section } from '../ui/list.tsx';
import './bill.css';

interface Props {
  bill: Pick<Order, 'lines' | 'subtotal' | 'discount' | 'delivery' | 'tax' | 'taxIncluded' | 'total' | 'currency'>;
  coupon: string | null;
  refunded?: number;
  footer?: ReactNode;
}

/** The lines and totals of a cart or an order. */
export function Bill({ bill, coupon, refunded = 0, footer }: Props) {
  const { t, money, digits } = useTexts();
  const { lines, subtotal, discount, delivery, tax, taxIncluded, total, currency } = bill;
  const row = (name: string, amount: number, className?: string) => (
    <div className={className}>
      <dt>{name}</dt>
      <dd>{amount === 0 && !className ? t('free') : money(amount, currency)}</dd>
    </div>
  );
  return (
    <Section title={t('app:order.items')} footer={footer}>
      {lines.map(({ variant, extras, title, detail, quantity, subtotal }) => (
        <Cell
          key={keyOf({ variant, extras })}
          before={<span className="units">{digits(quantity)}×</span>}
          title={title}
          subtitle={detail}
          after={money(subtotal, currency)}
        />
      ))}
      <dl className="totals padded">
        {(subtotal !== total || discount > 0) && row(t('subtotal'), subtotal)}
        {discount > 0 && row([t('discount'), coupon].filter(Boolean).join(' · '), -discount)}
        {delivery && row(t('fulfilment.delivery'), delivery.fee)}
        {tax > 0 && !taxIncluded && row(t('taxAdded'), tax)}
        {row(t('total'), total, 'total')}
        {tax > 0 && taxIncluded && row(t('taxIncluded'), tax)}
        {refunded > 0 && row(t('refunded'), -refunded)}
      </dl>
    </Section>
  );
}
