import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Method } from '../api/types.ts';
import { EmptyCart } from '../cart/CartPage.tsx';
import { cartQuery, useCart } from '../cart/cart.ts';
import { useTexts } from '../i18n.ts';
import { Bill } from '../orders/Bill.tsx';
import { Methods } from '../orders/Methods.tsx';
import { clockTickMs } from '../shell/schedule.tsx';
import { MainButton } from '../ui/chrome.ts';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { Notice } from '../ui/states.tsx';
import { Company } from './Company.tsx';
import { Coupon } from './Coupon.tsx';
import { useDetails } from './details.ts';
import { Fulfilment } from './Fulfilment.tsx';
import { usePlaceOrder } from './place.ts';
import { Terms } from './Terms.tsx';

/** What stops an order that no field of the form can mend. */
const stoppages = ['shop_paused', 'shop_closed', 'no_slots', 'fulfilment_unavailable'];

export function CheckoutPage({ digital }: { digital: boolean }) {
  const { t, money } = useTexts();
  const live = useCart();
  useQuery({ ...cartQuery, staleTime: clockTickMs, refetchInterval: clockTickMs });
  const details = useDetails(live.choices);
  const place = usePlaceOrder(details.saveAll);
  // Ordering empties the cart a moment before the order's page opens.
  const cart = place.isPending || place.isSuccess ? place.variables.cart : live;
  const part = digital ? cart.digital : cart;
  const [firstSubtotal] = useState(part?.subtotal);
  const [picked, setPicked] = useState<Method>();
  if (!part?.lines.length) return <EmptyCart />;

  const { methods, total, currency } = part;
  const usable = methods.filter(({ problem }) => !problem).map(({ method }) => method);
  // With nothing to pay, any method will do.
  const method = usable.find((other) => other === picked) ?? usable[0] ?? (total === 0 ? 'cash' : undefined);
  const type = digital ? 'digital' : cart.choices.fulfilment;
  const fulfilment = { type, at: part.pickupAt } as const;
  const stoppage = part.problem && stoppages.includes(part.problem.code) ? part.problem : undefined;
  const amount = money(total, currency);
  const lineProblem = part.lines.find(({ problem }) => problem)?.problem;

  return (
    <Page title={t('app:checkout.title')}>
      {part.subtotal !== firstSubtotal && <Notice tone="warning">{t('app:checkout.changed', { amount })}</Notice>}
      {lineProblem && <Notice tone="danger">{lineProblem.title}</Notice>}
      {stoppage && <Notice tone="warning">{stoppage.title}</Notice>}
      {!digital && <Fulfilment cart={cart} details={details} />}
      {total > 0 && methods.length === 0 && <Notice tone="warning">{t('app:checkout.noMethods')}</Notice>}
      {total > 0 && methods.length > 0 && <Methods methods={methods} value={method} onChange={setPicked} />}
      <Section>
        {!digital && (
          <Field
            label={t('app:checkout.note')}
            placeholder={t('app:optional')}
            multiline
            maxLength={2000}
            {...details.field('note')}
          />
        )}
        <Coupon code={cart.choices.coupon} problem={part.couponProblem?.title} />
        <Company choices={cart.choices} />
      </Section>
      <Bill bill={part} coupon={cart.choices.coupon} footer={<Terms />} />
      <MainButton
        text={t('app:checkout.place', { amount })}
        disabled={!method || stoppage !== undefined}
        busy={place.isPending}
        onClick={() => method && place.mutate({ cart, method, fulfilment, expectedTotal: total })}
      />
    </Page>
  );
}
