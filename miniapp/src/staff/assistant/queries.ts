import { queryOptions } from '@tanstack/react-query';
import { api, read } from '../../api/client.ts';

const readOverview = () => read(api.staff.assistant.$get());

export type Overview = Awaited<ReturnType<typeof readOverview>>;

export const overviewQuery = queryOptions({ queryKey: ['assistant'], queryFn: readOverview, staleTime: 0 });
