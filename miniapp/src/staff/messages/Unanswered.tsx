import { infiniteQueryOptions, useInfiniteQuery } from '@tanstack/react-query';
import { paged } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { Badge } from '../../ui/list.tsx';

export const conversationsQuery = (show: 'open' | 'closed') =>
  infiniteQueryOptions({
    queryKey: ['support', 'list', show],
    ...paged((cursor) => read(api.staff.support.$get({ query: { show, cursor } }))),
  });

/** How many of the latest conversations wait for an answer. */
export function Unanswered() {
  const latest = useInfiniteQuery(conversationsQuery('open')).data?.pages[0]?.items ?? [];
  const count = latest.filter(({ status }) => status === 'waiting').length;
  return count > 0 && <Badge>{count}</Badge>;
}
