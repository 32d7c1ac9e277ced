import { useMutation } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef } from 'react';
import { refresh, remember } from '../api/cache.ts';
import { read } from '../api/client.ts';
import type { Method, Order } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { openLink } from '../telegram.ts';
import { MainButton } from '../ui/chrome.ts';
import { copy } from '../ui/copy.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { Notice } from '../ui/states.tsx';
import { Methods } from './Methods.tsx';
import { payInTelegram } from './pay.ts';
import { orderApi, orderQuery } from './queries.ts';

const QrCode = lazy(() => import('./QrCode.tsx'));

/** How the buyer pays for an order that awaits payment, tries again, or switches to another method. */
export function Payment({ order, justPlaced }: { order: Order; justPlaced?: boolean }) {
  const { t, money } = useTexts();
  const { id, method, methods, paymentUrl, paymentProblem, transfer } = order;
  const amount = money(order.total, order.currency);
  const choose = useMutation({
    mutationFn: (method: Method) => read(orderApi.method.$put({ param: { id }, json: { method } })),
    onSuccess: (changed) => remember(orderQuery(id).queryKey, changed),
    onError: () => refresh('order', id),
  });
  const preparing = choose.isPending || order.preparingPayment;

  // A new order's invoice opens by itself, once. Stripe's page always needs a tap.
  const eager = useRef(justPlaced);
  useEffect(() => {
    if (!eager.current || !paymentUrl) return;
    eager.current = false;
    if (method !== 'stripe') void payInTelegram(id, paymentUrl);
  }, [id, method, paymentUrl]);

  function pay() {
    if (!paymentUrl) choose.mutate(method);
    else if (method === 'stripe') openLink(paymentUrl);
    else void payInTelegram(id, paymentUrl);
  }

  return (
    <>
      {paymentProblem && <Notice tone="danger">{paymentProblem.title}</Notice>}
      {transfer && (
        <Section
          title={t('app:order.transfer', { amount })}
          footer={t('app:order.transferFooter', { number: order.number })}
        >
          {transfer.qr && (
            <div className="qr">
              <Suspense>
                <QrCode text={transfer.qr} label={t('app:order.qr')} />
              </Suspense>
            </div>
          )}
          <p className="prose padded" dir="auto">
            {transfer.instructions}
          </p>
          <ButtonCell tone="accent" icon={Copy} title={t('app:copy')} onClick={() => copy(transfer.instructions)} />
        </Section>
      )}
      {methods.some((other) => other.method !== method) && (
        <Methods methods={methods} value={choose.isPending ? choose.variables : method} onChange={choose.mutate} />
      )}
      {method !== 'transfer' && (
        <MainButton
          text={paymentUrl || preparing ? t('app:order.pay', { amount }) : t('app:failure.retry')}
          busy={preparing}
          onClick={pay}
        />
      )}
    </>
  );
}
