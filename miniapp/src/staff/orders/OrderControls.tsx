import { useState } from 'react';
import type { Order, OrderSummary } from '../../api/types.ts';
import { useTexts } from '../../i18n.ts';
import { useStep } from '../../orders/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice } from '../../ui/states.tsx';
import { AttentionCard } from '../attention/AttentionPage.tsx';
import { useAttention } from '../attention/queries.ts';
import { CollectSheet } from './CollectSheet.tsx';
import { PackingSlip } from './PackingSlip.tsx';

const Warning = ({ title, text }: { title: string; text: string }) => (
  <Notice tone="danger">
    <span>
      <b>{title}</b>
      <br />
      {text}
    </span>
  </Notice>
);

/** What staff must know about an order, and its next steps. Cancelling is at the page's foot, as for a customer. */
export function OrderControls({ order }: { order: Order }) {
  const { t } = useTexts();
  const attention = useAttention(order.id).data;
  return (
    <>
      {order.test && <Warning title={t('test')} text={t('app:staff.testText')} />}
      {order.held && !attention?.some(({ kind }) => kind === 'dispute') && (
        <Warning title={t('attention.held')} text={t('attention.heldText')} />
      )}
      {attention?.map((item) => (
        <AttentionCard key={item.id} item={item} />
      ))}
      <Steps order={order} actions={order.actions.filter((action) => action !== 'cancel')} />
      <PackingSlip order={order} />
    </>
  );
}

/** A button for each action. Shipping and taking money ask for their details first. */
export function Steps({ order, actions }: { order: OrderSummary; actions: Order['actions'] }) {
  const { t } = useTexts();
  const step = useStep(order.id);
  const [sheet, setSheet] = useState<'ship' | 'collect'>();
  const close = () => setSheet(undefined);
  return (
    <>
      {actions.length > 0 && (
        <div className="buttons">
          {actions.map((action, index) => (
            <Button
              key={action}
              quiet={index > 0}
              disabled={step.isPending}
              onClick={() =>
                action === 'ship' || action === 'collect' ? setSheet(action) : step.mutate({ step: action })
              }
            >
              {t(`action.${action}`)}
            </Button>
          ))}
        </div>
      )}
      {sheet === 'ship' && <ShipSheet id={order.id} onClose={close} />}
      {sheet === 'collect' && <CollectSheet order={order} onClose={close} />}
    </>
  );
}

function ShipSheet({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTexts();
  const [tracking, setTracking] = useState('');
  const step = useStep(id, { inlineError: true });
  const ship = () => step.mutate({ step: 'ship', tracking: tracking.trim() || undefined }, { onSuccess: onClose });
  return (
    <Sheet
      title={t('app:staff.ship')}
      onClose={onClose}
      action={{ text: t('action.ship'), busy: step.isPending, onClick: ship }}
      error={step.error}
    >
      <Section footer={t('app:staff.shipFooter')}>
        <Field
          label={t('app:order.tracking')}
          placeholder={t('app:optional')}
          first
          maxLength={200}
          value={tracking}
          onChange={setTracking}
        />
      </Section>
    </Sheet>
  );
}
