import { useMutation, useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import { remember } from '../api/cache.ts';
import { api, read } from '../api/client.ts';
import { useTexts } from '../i18n.ts';
import type { Routes } from '../router.ts';
import { askToWrite } from '../telegram.ts';
import { Choice } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { Waiting } from '../ui/states.tsx';
import { Composer, Thread } from './Thread.tsx';

/** A customer's messages with the shop, and whether they get its broadcasts. */
export function SupportPage({ order }: Routes['support']) {
  const { t } = useTexts();
  const query = useQuery({ queryKey: ['support', 'mine'], queryFn: () => read(api.me.support.$get()) });
  return (
    <Page title={t('app:support.title')}>
      {query.data ? <Thread messages={query.data.messages} /> : <Waiting query={query} />}
      <Composer
        label={order ? t('app:support.aboutOrder', { number: order.number }) : t('app:support.message')}
        footer={t('app:support.footer')}
        post={(text, header) =>
          askToWrite().then(() => api.me.support.$post({ header, json: { text, order: order?.id } }))
        }
      />
      {!order && <Subscription />}
    </Page>
  );
}

function Subscription() {
  const { t } = useTexts();
  const queryKey = ['broadcast', 'mine'];
  const { data } = useQuery({ queryKey, queryFn: () => read(api.me.subscription.$get()) });
  const change = useMutation({
    mutationFn: (subscribed: boolean) => api.me.subscription.$put({ json: { subscribed } }),
    onSuccess: (_, subscribed) => remember(queryKey, { subscribed }),
  });
  return (
    data && (
      <Section footer={t('app:support.newsFooter')}>
        <Choice
          icon={Megaphone}
          title={t('app:support.news')}
          checked={change.isPending ? change.variables : data.subscribed}
          onChange={change.mutate}
        />
      </Section>
    )
  );
}
