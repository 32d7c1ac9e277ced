import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { ClipboardList, SearchX } from 'lucide-react';
import { OrderList } from '../../orders/OrderList.tsx';
import { Button } from '../../ui/Button.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { useSearch } from '../../ui/settled.ts';
import { Placeholder } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { staffOrdersQuery } from './queries.ts';

export function AllOrders() {
  const { t } = useOfficeTexts();
  const { typed, setTyped, q } = useSearch();
  const query = useInfiniteQuery({ ...staffOrdersQuery('all', q), placeholderData: keepPreviousData });
  // A search reads a batch of orders at a time, so an empty answer need not be the last.
  const empty = q ? (
    <Placeholder icon={SearchX} title={t('app:catalog.noMatch')} text={t('app:catalog.noMatchText')}>
      {query.hasNextPage && (
        <Button quiet busy={query.isFetching} onClick={() => query.fetchNextPage()}>
          {t('office-orders:searchOlder')}
        </Button>
      )}
    </Placeholder>
  ) : (
    <Placeholder icon={ClipboardList} title={t('app:staff.none.all')} text={t('app:staff.noneText')} />
  );
  return (
    <>
      <SearchField label={t('office-orders:search')} value={typed} onChange={setTyped} />
      <OrderList query={query} empty={empty} forStaff />
    </>
  );
}
