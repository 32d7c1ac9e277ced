import { useQuery } from '@tanstack/react-query';
import { api, read } from '../../api/client.ts';

export const useBackups = () => useQuery({ queryKey: ['backups'], queryFn: () => read(api.staff.backups.$get()) });

export const useReview = () =>
  useQuery({ queryKey: ['restore'], queryFn: () => read(api.staff.restore.$get()), select: ({ review }) => review });

export type Review = NonNullable<ReturnType<typeof useReview>['data']>;
