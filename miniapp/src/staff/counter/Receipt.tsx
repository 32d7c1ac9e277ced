import { useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { Bill } from '../../orders/Bill.tsx';
import { Documents } from '../../orders/Documents.tsx';
import { orderQuery } from '../../orders/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import '../../orders/orders.css';

export function Receipt({ id, onNext }: { id: string; onNext: () => void }) {
  const { t } = useOfficeTexts();
  const query = useQuery(orderQuery(id));
  const order = query.data;
  if (!order) return <Waiting query={query} />;
  return (
    <>
      <div className="progress" data-tone="success" role="status">
        <span className="emblem">
          <CheckCheck size={34} />
        </span>
        <h2>{t('office-orders:sale.done', { number: order.number })}</h2>
      </div>
      <Button onClick={onNext}>{t('office-orders:sale.next')}</Button>
      <Bill bill={order} coupon={null} />
      <Documents id={id} />
    </>
  );
}
