import { useInfiniteQuery } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import { useEffect, useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import { Picker } from '../../ui/choices.tsx';
import { Badge } from '../../ui/list.tsx';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { OrderCard } from './OrderCard.tsx';
import { staffOrdersQuery } from './queries.ts';
import { ordersAt, type Stage, stages } from './stages.ts';
import './board.css';

/** Open orders by stage: side by side where there is room, and otherwise one stage at a time. */
export function Board() {
  const { t, digits } = useOfficeTexts();
  const query = useInfiniteQuery(staffOrdersQuery('open'));
  const [shown, setShown] = useState<Stage>('new');
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  // The oldest orders are on the last page, and they are the most urgent.
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);

  const open = itemsOf(query);
  if (!open) return <Waiting query={query} />;
  if (open.length === 0)
    return <Placeholder icon={ClipboardList} title={t('app:staff.none.open')} text={t('app:staff.noneText')} />;
  const columns = stages.map((stage) => ({ stage, orders: ordersAt(stage, open) }));
  return (
    <div className="board">
      <Picker
        look="tabs"
        label={t('office-orders:stages.label')}
        options={columns.map(({ stage, orders }) => ({
          value: stage,
          text: `${digits(orders.length)}\n${t(`office-orders:tabs.${stage}`)}`,
        }))}
        value={shown}
        onChange={setShown}
      />
      <div className="stages">
        {columns.map(({ stage, orders }) => (
          <section key={stage} aria-label={t(`office-orders:stages.${stage}`)} data-shown={stage === shown}>
            <h2>
              {t(`office-orders:stages.${stage}`)} <Badge tone="muted">{orders.length}</Badge>
            </h2>
            {orders.map((order) => (
              <OrderCard key={order.id} order={order} />
            ))}
            {orders.length === 0 && <p>{t('office-orders:emptyStage')}</p>}
          </section>
        ))}
      </div>
      <NextPage query={query} />
    </div>
  );
}
