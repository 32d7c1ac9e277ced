import { usePrefetchInfiniteQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { Page } from '../../ui/Page.tsx';
import { useOfficeTexts } from '../texts.ts';
import { AllOrders } from './AllOrders.tsx';
import { Board } from './Board.tsx';
import { staffOrdersQuery } from './queries.ts';

const views = ['open', 'all'] as const;

export function StaffOrdersPage() {
  const { t } = useOfficeTexts();
  const [show, setShow] = useState<(typeof views)[number]>('open');
  usePrefetchInfiniteQuery(staffOrdersQuery('all'));
  const sell = useRights().includes('fulfil') && (
    <IconButton icon={Plus} label={t('office-orders:sale.title')} onClick={() => go({ page: 'sale' })} />
  );
  return (
    <Page title={t('app:staff.orders')} actions={sell}>
      <Picker
        look="tabs"
        label={t('app:staff.orders')}
        options={views.map((value) => ({ value, text: t(`app:staff.show.${value}`) }))}
        value={show}
        onChange={setShow}
      />
      {show === 'open' ? <Board /> : <AllOrders />}
    </Page>
  );
}
