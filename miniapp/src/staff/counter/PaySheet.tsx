import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh, retryUnlessRefused } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { useIdempotency } from '../../api/idempotency.ts';
import type { CartLine } from '../../api/types.ts';
import { keyOf, mostUnits, withQuantity } from '../../cart/changes.ts';
import { Stepper } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';

const methods = ['cash', 'transfer'] as const;

interface Props {
  lines: CartLine[];
  onChange: (lines: CartLine[]) => void;
  onSold: (order: string) => void;
  onClose: () => void;
}

/** The sale at the server's prices, and the button that records its payment. */
export function PaySheet({ lines, onChange, onSold, onClose }: Props) {
  const { t, money } = useOfficeTexts();
  const once = useIdempotency();
  const [method, setMethod] = useState<(typeof methods)[number]>('cash');
  const items = lines.map(({ variant, quantity, extras }) => ({ variant, quantity, extras }));
  const quote = useQuery({
    queryKey: ['catalog', 'quote', items],
    queryFn: () => read(api.staff.sales.quote.$post({ json: { items } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const sell = useMutation({
    meta: { inlineError: true },
    mutationFn: (expectedTotal: number) =>
      once((header) => read(api.staff.sales.$post({ header, json: { items, method, expectedTotal } }))),
    retry: retryUnlessRefused,
    onSuccess: ({ id }) => onSold(id),
    onError: () => refresh('catalog'),
  });
  const { data } = quote;
  const failure = quote.error ?? sell.error;
  const action = {
    text: data ? t('app:staff.received', { amount: money(data.total, data.currency) }) : t('app:loading'),
    disabled: !data || data.problem !== null,
    busy: quote.isPlaceholderData || sell.isPending,
    onClick: () => data && sell.mutate(data.total),
  };
  return (
    <Sheet
      title={t('office-orders:sale.current')}
      onClose={onClose}
      action={action}
      error={data?.problem?.title ?? failure}
    >
      <Section>
        {lines.map((line) => {
          const priced = data?.lines.find((other) => keyOf(other) === keyOf(line));
          return (
            <Cell
              key={keyOf(line)}
              title={line.title}
              subtitle={[line.detail, data && priced && money(priced.subtotal, data.currency)]
                .filter(Boolean)
                .join(' · ')}
              after={
                <Stepper
                  name={line.title}
                  value={line.quantity}
                  max={line.available ?? mostUnits}
                  onChange={(units) => onChange(withQuantity(lines, line, units))}
                />
              }
            />
          );
        })}
        {data && data.tax > 0 && (
          <Cell title={t(data.taxIncluded ? 'taxIncluded' : 'taxAdded')} after={money(data.tax, data.currency)} />
        )}
        <ButtonCell tone="danger" title={t('office-orders:sale.clear')} onClick={() => onChange([])} />
      </Section>
      <Picker
        look="tabs"
        label={t('app:checkout.method')}
        options={methods.map((value) => ({ value, text: t(`office-orders:sale.${value}`) }))}
        value={method}
        onChange={setMethod}
      />
    </Sheet>
  );
}
