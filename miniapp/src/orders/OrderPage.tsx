import { useQuery } from '@tanstack/react-query';
import { Ban, MessageCircle, ShoppingBag } from 'lucide-react';
import { Suspense } from 'react';
import { useRights } from '../api/session.ts';
import type { Order } from '../api/types.ts';
import { useCart } from '../cart/cart.ts';
import { linesOf } from '../cart/changes.ts';
import { useTexts } from '../i18n.ts';
import { go, type Routes, startOver } from '../router.ts';
import { OrderControls, OrderLedger, SessionLink } from '../staff/lazy.ts';
import { confirm } from '../telegram.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { WaitingPage } from '../ui/states.tsx';
import { Bill } from './Bill.tsx';
import { Details } from './Details.tsx';
import { Documents } from './Documents.tsx';
import { Goods } from './Goods.tsx';
import { OrderAgain } from './OrderAgain.tsx';
import { Payment } from './Payment.tsx';
import { Progress } from './Progress.tsx';
import { orderQuery, useStep } from './queries.ts';
import './orders.css';

/** One page for an order's customer and for staff, who get their controls on top of it. */
export function OrderPage({ id, justPlaced }: Routes['order']) {
  const { t } = useTexts();
  const rights = useRights();
  const query = useQuery(orderQuery(id));
  const order = query.data;
  if (!order) return <WaitingPage query={query} />;
  const { mine, paid, status } = order;
  const isStaff = rights.includes('orders');
  return (
    <Page title={t('order', { number: order.number })}>
      <Progress order={order} />
      <Suspense>{isStaff && <OrderControls order={order} />}</Suspense>
      {mine && status === 'awaiting_payment' && <Payment order={order} justPlaced={justPlaced} />}
      {mine && paid && order.fulfilment.type === 'digital' && <Goods id={id} />}
      {mine && <RestOfCart />}
      <Bill bill={order} coupon={order.coupon} refunded={order.refunded} />
      {mine && <OrderAgain order={order} />}
      {paid && mine && <Documents id={id} />}
      <Details order={order} />
      {paid && !mine && rights.includes('books') && <Documents id={id} />}
      <Suspense>{isStaff && <OrderLedger order={order} />}</Suspense>
      <Suspense>
        {rights.includes('inspect') && (
          <Section>
            <SessionLink id={`order:${id}`} />
          </Section>
        )}
      </Suspense>
      {mine && (
        <Section>
          <ButtonCell
            icon={MessageCircle}
            title={t('app:support.write')}
            onClick={() => go({ page: 'support', order: { id, number: order.number } })}
          />
        </Section>
      )}
      {order.actions.includes('cancel') && <Cancel order={order} />}
    </Page>
  );
}

/** A mixed cart makes two orders, and this leads from the first to the second. */
function RestOfCart() {
  const { t } = useTexts();
  const titles = linesOf(useCart()).map(({ title }) => title);
  if (titles.length === 0) return null;
  return (
    <Section>
      <ButtonCell
        icon={ShoppingBag}
        title={t('app:order.restOfCart')}
        subtitle={<span className="one-line">{titles.join(', ')}</span>}
        onClick={() => startOver({ page: 'cart' })}
      />
    </Section>
  );
}

function Cancel({ order: { id, number } }: { order: Order }) {
  const { t } = useTexts();
  const step = useStep(id);
  async function cancel() {
    const buttons = { yes: t('action.cancel'), no: t('app:order.keep') };
    if (await confirm(t('app:order.confirmCancel', { number }), buttons)) step.mutate({ step: 'cancel' });
  }
  return (
    <Section>
      <ButtonCell tone="danger" icon={Ban} title={t('action.cancel')} disabled={step.isPending} onClick={cancel} />
    </Section>
  );
}
