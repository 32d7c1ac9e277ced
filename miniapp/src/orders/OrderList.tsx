import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cache, itemsOf } from '../api/cache.ts';
import type { OrderSummary } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { go } from '../router.ts';
import { Badge, ButtonCell, Section } from '../ui/list.tsx';
import { NextPage, Waiting } from '../ui/states.tsx';
import { orderQuery } from './queries.ts';
import { statusLooks } from './status.ts';
import './orders.css';

interface Props {
  query: UseInfiniteQueryResult<InfiniteData<{ items: OrderSummary[] }>>;
  empty: ReactNode;
  /** Adds who ordered, and whether the money has come. */
  forStaff?: boolean;
}

export function OrderList({ query, empty, forStaff }: Props) {
  const orders = itemsOf(query);
  if (!orders) return <Waiting query={query} />;
  if (orders.length === 0) return empty;
  return (
    <>
      <Section>
        {orders.map((order) => (
          <OrderCell key={order.id} order={order} forStaff={forStaff} />
        ))}
      </Section>
      <NextPage query={query} />
    </>
  );
}

export function OrderCell({ order, forStaff }: { order: OrderSummary; forStaff?: boolean }) {
  const { t, money, time, digits } = useTexts();
  const { id, number, status, lines } = order;
  const owes = !order.paid && !order.ending && status !== 'awaiting_payment' && status !== 'processing';
  return (
    <ButtonCell
      title={
        <span className="order-title">
          <span>{t('order', { number })}</span> <span>{money(order.total, order.currency)}</span>
        </span>
      }
      subtitle={
        <span className="order-facts">
          <span className="one-line">
            {lines.map(({ quantity, title }) => `${digits(quantity)}× ${title}`).join(', ')}
          </span>
          <span className="one-line">
            {[time(order.createdAt), forStaff && order.name].filter(Boolean).join(' · ')}
          </span>
          <span className="badges">
            <Badge tone={statusLooks[status].tone}>{t(`status.${status}`)}</Badge>
            {owes && <Badge tone="warning">{t('unpaid')}</Badge>}
            {forStaff && order.test && <Badge tone="danger">{t('test')}</Badge>}
            {forStaff && <Badge tone="muted">{t(`fulfilment.${order.fulfilment.type}`)}</Badge>}
          </span>
        </span>
      }
      onPointerDown={() => cache.prefetchQuery(orderQuery(id))}
      onClick={() => go({ page: 'order', id })}
    />
  );
}
