import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import { Ban, Undo2 } from 'lucide-react';
import { isRefusal } from '../../api/client.ts';
import { useRights } from '../../api/session.ts';
import { languageName } from '../../i18n.ts';
import { OrderList } from '../../orders/OrderList.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { WaitingPage } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { CustomerData } from './CustomerData.tsx';
import { type Customer, customerApi, customerOrdersQuery, customerQuery, refreshPeople } from './queries.ts';

export function CustomerPage({ id }: { id: string }) {
  const { t, time, language } = useOfficeTexts();
  const isOwner = useRights().includes('own');
  const query = useQuery(customerQuery(id));
  const orders = useInfiniteQuery(customerOrdersQuery(id));
  const customer = query.data;
  if (!customer || isRefusal(query.error)) return <WaitingPage query={query} />;
  const noOrders = (
    <Section>
      <Cell title={t('office-people:customer.noOrders')} />
    </Section>
  );
  return (
    <Page title={customer.name}>
      <Section>
        <Cell title={t('office-people:customer.telegramId')} after={customer.telegramId} />
        <Cell title={t('app:language.title')} after={languageName(customer.language, language)} />
        <Cell title={t('office-people:customer.since')} after={time(customer.createdAt)} />
        {customer.role !== 'customer' && (
          <Cell title={t('office-people:role')} after={t(`office-people:roles.${customer.role}`)} />
        )}
      </Section>
      {customer.role === 'customer' && <Block customer={customer} />}
      {isOwner && <CustomerData customer={customer} />}
      <OrderList query={orders} empty={noOrders} forStaff />
    </Page>
  );
}

function Block({ customer: { id, blocked } }: { customer: Customer }) {
  const { t } = useOfficeTexts();
  const toggle = useMutation({
    mutationFn: () => customerApi.blocked.$put({ param: { id }, json: { blocked: !blocked } }),
    onSettled: refreshPeople,
  });
  return (
    <Section footer={t('office-people:customer.blockText')}>
      <ButtonCell
        tone={blocked ? 'accent' : 'danger'}
        icon={blocked ? Undo2 : Ban}
        title={t(blocked ? 'office-people:customer.unblock' : 'office-people:customer.block')}
        after={blocked && <Badge tone="danger">{t('office-people:customer.blocked')}</Badge>}
        disabled={toggle.isPending}
        onClick={() => toggle.mutate()}
      />
    </Section>
  );
}
