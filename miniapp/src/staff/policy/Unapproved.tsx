import { Badge } from '../../ui/list.tsx';
import { useApprovals } from './queries.ts';

export function Unapproved() {
  const count = useApprovals().data?.filter(({ actions }) => actions.includes('approve')).length ?? 0;
  return count > 0 && <Badge tone="danger">{count}</Badge>;
}
