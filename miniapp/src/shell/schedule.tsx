import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, read } from '../api/client.ts';
import { Notice } from '../ui/states.tsx';

/** No event says that time has passed, so whatever depends on the hour is read again this often. */
export const clockTickMs = 30_000;

export const scheduleQuery = queryOptions({
  queryKey: ['schedule'],
  queryFn: () => read(api.schedule.$get()),
  staleTime: 0,
  refetchInterval: clockTickMs,
});

/** Says that the shop is paused or closed, if it is. */
export function ClosedNotice() {
  const { data } = useQuery(scheduleQuery);
  return data?.notice && <Notice tone={data.paused ? 'warning' : 'accent'}>{data.notice}</Notice>;
}
