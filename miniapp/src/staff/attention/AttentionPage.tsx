import { useMutation } from '@tanstack/react-query';
import { CheckCheck, ReceiptText, TriangleAlert } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useTexts } from '../../i18n.ts';
import { go } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { SessionLink } from '../sessions/SessionLink.tsx';
import { type AttentionItem, useAttention } from './queries.ts';

export function AttentionPage() {
  const { t } = useTexts();
  const query = useAttention();
  return (
    <Page title={t('attention.title')}>
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && (
        <Placeholder icon={CheckCheck} title={t('app:staff.allSettled')} text={t('app:staff.allSettledText')} />
      )}
      {query.data?.map((item) => (
        <AttentionCard key={item.id} item={item} linked />
      ))}
    </Page>
  );
}

/** An item with the buttons that settle it. A `linked` one also names and leads to its order. */
export function AttentionCard({ item, linked }: { item: AttentionItem; linked?: boolean }) {
  const { t, money, time } = useTexts();
  const { id, kind, order, number, amount, currency, dueBy, detail, actions, createdAt } = item;
  const settle = useMutation({
    mutationFn: (action: AttentionItem['actions'][number]) =>
      api.staff.attention[':id'][':action'].$post({ param: { id: String(id), action } }),
    onSettled: () => refresh('attention'),
  });
  return (
    <Section label={t('attention.title')}>
      <div className="attention padded">
        <TriangleAlert size={22} />
        <div>
          {linked && number !== null && <b>{t('order', { number })}</b>}
          <p>
            {t(`attention.kind.${kind}`, { amount: amount !== undefined && currency ? money(amount, currency) : '' })}
          </p>
          {dueBy && <b>{t('app:staff.dueBy', { time: time(dueBy) })}</b>}
          <small>{time(createdAt)}</small>
          {detail && <Code>{detail}</Code>}
        </div>
        <div className="buttons">
          {actions.map((action, index) => (
            <Button
              key={action}
              quiet={index > 0 || action === 'dismiss'}
              disabled={settle.isPending}
              busy={settle.isPending && settle.variables === action}
              onClick={() => settle.mutate(action)}
            >
              {t(`attention.action.${action}`)}
            </Button>
          ))}
        </div>
      </div>
      {linked && order && (
        <ButtonCell
          icon={ReceiptText}
          title={t('app:staff.openOrder')}
          onClick={() => go({ page: 'order', id: order })}
        />
      )}
      {item.session && <SessionLink id={item.session} />}
    </Section>
  );
}
