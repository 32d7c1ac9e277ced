import { Clock, MessageSquareText, ShoppingBag, TriangleAlert, Truck } from 'lucide-react';
import type { OrderSummary } from '../../api/types.ts';
import { keyOf } from '../../cart/changes.ts';
import { go } from '../../router.ts';
import { Badge } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Steps } from './OrderControls.tsx';
import { nextStep } from './stages.ts';

const mostLines = 8;

export function OrderCard({ order }: { order: OrderSummary }) {
  const { t, money, time, digits } = useOfficeTexts();
  const { id, number, lines, paid, note, name } = order;
  const { type, at, zone, postcode } = order.fulfilment;
  const title = t('order', { number });
  const Icon = at !== null ? Clock : type === 'delivery' ? Truck : ShoppingBag;
  return (
    <article className="order-card" aria-label={title}>
      <button type="button" onClick={() => go({ page: 'order', id })}>
        <span className="order-card-title">
          <b>{title}</b> {money(order.total, order.currency)}
        </span>
        <span className="order-card-fact">
          <Icon size={16} />
          <b>
            {at !== null ? time(at, 'slot') : [t(`fulfilment.${type}`), zone, postcode].filter(Boolean).join(' · ')}
          </b>
        </span>
        {lines.slice(0, mostLines).map(({ variant, extras, quantity, title, detail }) => (
          <span key={keyOf({ variant, extras })}>
            {digits(quantity)}× <bdi>{title}</bdi> <small dir="auto">{detail}</small>
          </span>
        ))}
        {lines.length > mostLines && <small>{t('office-orders:moreLines', { more: lines.length - mostLines })}</small>}
        {note && (
          <span className="order-card-fact">
            <MessageSquareText size={16} />
            <span className="order-card-note">{note}</span>
          </span>
        )}
        {order.held && (
          <span className="order-card-fact">
            <TriangleAlert size={16} />
            <b>{t('attention.held')}</b>
          </span>
        )}
        <span className="order-card-title">
          <small>{[name, time(order.createdAt)].filter(Boolean).join(' · ')}</small>
          {order.test ? (
            <Badge tone="danger">{t('test')}</Badge>
          ) : (
            <Badge tone={paid ? 'success' : 'warning'}>{t(paid ? 'paid' : 'unpaid')}</Badge>
          )}
        </span>
      </button>
      <Steps order={order} actions={nextStep(order)} />
    </article>
  );
}
