import { useMutation } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { refresh } from '../api/cache.ts';
import { read } from '../api/client.ts';
import type { Order } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { go } from '../router.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { toast } from '../ui/Toast.tsx';
import { orderApi } from './queries.ts';

/** Puts a finished order's items in the cart, and names those that are no longer to be had. */
export function OrderAgain({ order: { id, lines, status, ending, fulfilment } }: { order: Order }) {
  const { t } = useTexts();
  const again = useMutation({
    mutationFn: () => read(orderApi.again.$post({ param: { id } })),
    async onSuccess({ skipped }) {
      await refresh('cart');
      if (skipped.length > 0) toast(skipped.map(({ title }) => title).join(' '), 'error');
      if (skipped.length < lines.length) go({ page: 'cart' });
    },
  });
  if (fulfilment.type === 'counter' || (status !== 'done' && !ending)) return null;
  return (
    <Section>
      <ButtonCell
        tone="accent"
        icon={RotateCcw}
        title={t('orderAgain')}
        disabled={again.isPending}
        onClick={() => again.mutate()}
      />
    </Section>
  );
}
