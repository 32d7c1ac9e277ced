import { useInfiniteQuery, usePrefetchInfiniteQuery } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import { useState } from 'react';
import { useTexts } from '../i18n.ts';
import { OrderList } from '../orders/OrderList.tsx';
import { Picker } from '../ui/choices.tsx';
import { Page } from '../ui/Page.tsx';
import { Placeholder } from '../ui/states.tsx';
import { staffOrdersQuery } from './queries.ts';

const views = ['open', 'all'] as const;

export function StaffOrdersPage() {
  const { t } = useTexts();
  const [show, setShow] = useState<(typeof views)[number]>('open');
  const query = useInfiniteQuery(staffOrdersQuery(show));
  usePrefetchInfiniteQuery(staffOrdersQuery('all'));
  const empty = <Placeholder icon={ClipboardList} title={t(`app:staff.none.${show}`)} text={t('app:staff.noneText')} />;
  return (
    <Page title={t('app:staff.orders')}>
      <Picker
        look="tabs"
        label={t('app:staff.orders')}
        options={views.map((value) => ({ value, text: t(`app:staff.show.${value}`) }))}
        value={show}
        onChange={setShow}
      />
      <OrderList query={query} empty={empty} forStaff />
    </Page>
  );
}
