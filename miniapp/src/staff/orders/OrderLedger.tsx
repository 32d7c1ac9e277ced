import { useQuery } from '@tanstack/react-query';
import { CirclePlus, Scale, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useRights } from '../../api/session.ts';
import type { Order } from '../../api/types.ts';
import { isDigital } from '../../cart/changes.ts';
import { useTexts } from '../../i18n.ts';
import { methodIcons } from '../../orders/Methods.tsx';
import { Code } from '../../ui/Code.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Waiting } from '../../ui/states.tsx';
import { CollectSheet } from './CollectSheet.tsx';
import { type Ledger, ledgerQuery } from './queries.ts';
import { RefundSheet } from './RefundSheet.tsx';

const refundTones = { pending: 'warning', succeeded: 'success', failed: 'danger' } as const;

/** Stripe's statuses of a dispute that is over. Any other is open. */
const outcomes: Record<string, 'won' | 'lost' | 'closed'> = {
  won: 'won',
  lost: 'lost',
  warning_closed: 'closed',
  prevented: 'closed',
};

/** All the money that an order has moved, and the ways to move more. */
export function OrderLedger({ order }: { order: Order }) {
  const { t } = useTexts();
  const rights = useRights();
  const query = useQuery(ledgerQuery(order.id));
  const [sheet, setSheet] = useState<'refund' | 'surplus'>();
  const ledger = query.data;
  if (!ledger) return <Waiting query={query} />;

  const canRefund = ledger.mayRefund !== 'nothing';
  const settled = order.paid || order.ending !== null;
  const canRecord = rights.includes('fulfil') && settled && order.total > 0 && !isDigital(order);
  const close = () => setSheet(undefined);
  if (ledger.charges.length === 0 && !canRecord) return null;
  return (
    <Section title={t('app:ledger.title')}>
      {ledger.charges.map((charge) => (
        <Entries key={charge.id} charge={charge} ledger={ledger} />
      ))}
      {canRefund && (
        <ButtonCell tone="accent" icon={Undo2} title={t('app:refund.title')} onClick={() => setSheet('refund')} />
      )}
      {canRecord && (
        <ButtonCell
          tone="accent"
          icon={CirclePlus}
          title={t('app:staff.surplus')}
          onClick={() => setSheet('surplus')}
        />
      )}
      {sheet === 'refund' && <RefundSheet order={order} ledger={ledger} onClose={close} />}
      {sheet === 'surplus' && <CollectSheet order={order} surplus onClose={close} />}
    </Section>
  );
}

/** A charge, followed by its refunds and disputes. */
function Entries({ charge, ledger }: { charge: Ledger['charges'][number]; ledger: Ledger }) {
  const { t, money, time } = useTexts();
  const { method, currency, surplus } = charge;
  const ofCharge = (entry: { charge: string }) => entry.charge === charge.id;
  const lines = (...texts: (string | false | null)[]) => texts.filter(Boolean).join('\n');
  const byProvider = method !== 'cash' && method !== 'transfer';
  return (
    <>
      <Cell
        icon={methodIcons[method]}
        title={t(`method.${method}`)}
        subtitle={
          <>
            {lines(time(charge.createdAt), surplus && t('app:ledger.surplus', { why: t(`surplus.${surplus}`) }))}
            {byProvider && (
              <span className="one-line">
                <Code>{charge.reference}</Code>
              </span>
            )}
          </>
        }
        after={
          <>
            {money(charge.amount, currency)}
            {charge.test && <Badge tone="danger">{t('app:ledger.test')}</Badge>}
          </>
        }
      />
      {ledger.refunds.filter(ofCharge).map(({ id, amount, status, byHand, reason, createdAt }) => (
        <Cell
          key={id}
          icon={Undo2}
          title={t(byHand ? 'app:ledger.refundByHand' : 'app:ledger.refund')}
          subtitle={lines(time(createdAt), reason)}
          after={
            <>
              {money(-amount, currency)}
              <Badge tone={refundTones[status]}>{t(`app:ledger.status.${status}`)}</Badge>
            </>
          }
        />
      ))}
      {ledger.disputes.filter(ofCharge).map(({ id, amount, stage, dueBy }) => {
        const outcome = outcomes[stage] ?? 'open';
        return (
          <Cell
            key={id}
            icon={Scale}
            title={t('app:ledger.dispute')}
            subtitle={outcome === 'open' && dueBy !== null && t('app:staff.dueBy', { time: time(dueBy) })}
            after={
              <>
                {money(amount, currency)}
                <Badge tone={outcome === 'open' || outcome === 'lost' ? 'danger' : 'muted'}>
                  {t(`app:ledger.stage.${outcome}`)}
                </Badge>
              </>
            }
          />
        );
      })}
    </>
  );
}
