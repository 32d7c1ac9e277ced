import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { useIdempotency } from '../../api/idempotency.ts';
import type { OrderSummary } from '../../api/types.ts';
import { useTexts } from '../../i18n.ts';
import { methodIcons } from '../../orders/Methods.tsx';
import { Choice } from '../../ui/choices.tsx';
import { Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice } from '../../ui/states.tsx';
import { staffOrderApi } from './queries.ts';

const methods = ['cash', 'transfer'] as const;

interface Props {
  order: OrderSummary;
  /** The money came for an order that is already paid or over, and has to go back. */
  surplus?: boolean;
  onClose: () => void;
}

/** Records money that staff have received themselves. */
export function CollectSheet({ order, surplus, onClose }: Props) {
  const { t, money } = useTexts();
  const once = useIdempotency();
  const [method, setMethod] = useState(methods.find((other) => other === order.method) ?? 'cash');
  const record = useMutation({
    meta: { inlineError: true },
    mutationFn: () =>
      once((header) => staffOrderApi.charges.$post({ param: { id: order.id }, header, json: { method, surplus } })),
    onSuccess: () => refresh('order', order.id).then(onClose),
  });
  const text = t('app:staff.received', { amount: money(order.total, order.currency) });
  return (
    <Sheet
      title={t(surplus ? 'app:staff.surplus' : 'action.collect')}
      onClose={onClose}
      action={{ text, busy: record.isPending, onClick: record.mutate }}
      error={record.error}
    >
      {surplus && <Notice>{t('app:staff.surplusText')}</Notice>}
      <Section role="radiogroup" label={t('app:checkout.method')} footer={t('app:staff.collectFooter')}>
        {methods.map((value) => (
          <Choice
            key={value}
            group="collected"
            icon={methodIcons[value]}
            title={t(`method.${value}`)}
            checked={value === method}
            onChange={() => setMethod(value)}
          />
        ))}
      </Section>
    </Sheet>
  );
}
