import { useInfiniteQuery } from '@tanstack/react-query';
import { ReceiptText, ShieldCheck } from 'lucide-react';
import { useTexts } from '../i18n.ts';
import { go, startOver } from '../router.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Placeholder } from '../ui/states.tsx';
import { OrderList } from './OrderList.tsx';
import { ordersQuery } from './queries.ts';

export function OrdersPage() {
  const { t } = useTexts();
  const query = useInfiniteQuery(ordersQuery);
  const empty = (
    <Placeholder icon={ReceiptText} title={t('app:orders.empty')} text={t('app:orders.emptyText')}>
      <Button onClick={() => startOver()}>{t('app:browse')}</Button>
    </Placeholder>
  );
  const privacy = <IconButton icon={ShieldCheck} label={t('privacy.title')} onClick={() => go({ page: 'privacy' })} />;
  return (
    <Page title={t('app:orders.title')} actions={privacy}>
      <OrderList query={query} empty={empty} />
    </Page>
  );
}
