import { useInfiniteQuery } from '@tanstack/react-query';
import { Badge } from '../../ui/list.tsx';
import { useAttention } from '../attention/queries.ts';
import { staffOrdersQuery } from '../orders/queries.ts';

export function OpenOrders() {
  const open = useInfiniteQuery(staffOrdersQuery('open')).data?.pages[0];
  return open && open.items.length > 0 && <Badge>{`${open.items.length}${open.next ? '+' : ''}`}</Badge>;
}

export function Unsettled() {
  const count = useAttention().data?.length ?? 0;
  return count > 0 && <Badge tone="danger">{count}</Badge>;
}
