import { useInfiniteQuery } from '@tanstack/react-query';
import { ClipboardList, TriangleAlert } from 'lucide-react';
import { useRights } from '../api/session.ts';
import { useTexts } from '../i18n.ts';
import { go } from '../router.ts';
import { Badge, ButtonCell, Section } from '../ui/list.tsx';
import { staffOrdersQuery, useAttention } from './queries.ts';

/** The way into the staff's pages, with how much is waiting in each. */
export function StaffMenu() {
  const { t } = useTexts();
  const rights = useRights();
  const open = useInfiniteQuery(staffOrdersQuery('open')).data?.pages[0];
  const attention = useAttention().data?.length ?? 0;
  return (
    <Section label={t('app:staff.title')}>
      <ButtonCell
        icon={ClipboardList}
        title={t('app:staff.orders')}
        after={open && open.items.length > 0 && <Badge>{`${open.items.length}${open.next ? '+' : ''}`}</Badge>}
        onClick={() => go({ page: 'staffOrders' })}
      />
      {rights.includes('refund') && (
        <ButtonCell
          icon={TriangleAlert}
          title={t('attention.title')}
          after={attention > 0 && <Badge tone="danger">{attention}</Badge>}
          onClick={() => go({ page: 'attention' })}
        />
      )}
    </Section>
  );
}
