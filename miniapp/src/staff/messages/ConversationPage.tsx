import { useMutation, useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { OrderCell } from '../../orders/OrderList.tsx';
import { Composer, Thread } from '../../support/Thread.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Notice, WaitingPage } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

const conversationApi = api.staff.support[':id'];

export function ConversationPage({ id }: { id: string }) {
  const { t } = useOfficeTexts();
  const param = { id };
  const query = useQuery({ queryKey: ['support', id], queryFn: () => read(conversationApi.$get({ param })) });
  const close = useMutation({
    mutationFn: () => conversationApi.close.$post({ param }),
    onSettled: () => refresh('support'),
  });
  if (!query.data) return <WaitingPage query={query} />;
  const { name, status, messages, orders } = query.data;
  return (
    <Page title={name ?? t('app:support.erased')}>
      <Thread messages={messages} forStaff />
      {status === 'closed' && <Notice>{t('office-messages:support.closed')}</Notice>}
      {status !== 'closed' && name !== null && (
        <Composer
          label={t('office-messages:support.reply')}
          footer={t('office-messages:support.replyFooter')}
          post={(text, header) => conversationApi.replies.$post({ param, header, json: { text } })}
        />
      )}
      <Section title={t('office-messages:support.orders')}>
        {orders.length === 0 && <Cell title={t('office-messages:support.noOrders')} />}
        {orders.map((order) => (
          <OrderCell key={order.id} order={order} forStaff />
        ))}
      </Section>
      {status !== 'closed' && (
        <Section>
          <ButtonCell
            tone="accent"
            icon={CheckCheck}
            title={t('office-messages:support.close')}
            disabled={close.isPending}
            onClick={() => close.mutate()}
          />
        </Section>
      )}
    </Page>
  );
}
