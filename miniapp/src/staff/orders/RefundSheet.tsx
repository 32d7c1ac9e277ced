import { toDecimal } from '@tillroll/shared';
import { useState } from 'react';
import type { Order } from '../../api/types.ts';
import { keyOf } from '../../cart/changes.ts';
import { useTexts } from '../../i18n.ts';
import { Stepper } from '../../ui/Button.tsx';
import { Choice, Picker } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import type { Ledger } from './queries.ts';
import { type RefundForm, scopes, useQuote, useRefund, whatOf } from './refund.ts';

interface Props {
  order: Order;
  ledger: Ledger;
}

export function RefundSheet({ order, ledger, onClose }: Props & { onClose: () => void }) {
  const { t, money } = useTexts();
  const { id, currency } = order;
  const [form, setForm] = useState<RefundForm>({
    scope: ledger.mayRefund === 'all' ? 'all' : 'amount',
    units: order.lines.map(() => 0),
    delivery: false,
    amount: '',
    reason: '',
    restock: false,
  });
  const what = whatOf(form, currency);
  const quote = useQuote(id, what);
  const refund = useRefund(id);
  const quoted = quote.isError ? undefined : quote.data;
  const canRestock = form.scope !== 'amount' && order.fulfilment.type !== 'digital';
  const failure = refund.error ?? (refund.isIdle ? quote.error : null);
  const cancels = quoted?.amount === ledger.refundable && order.status !== 'done';

  function change(changes: Partial<RefundForm>) {
    if (refund.isError) refund.reset();
    setForm({ ...form, ...changes });
  }

  function submit() {
    if (!what) return;
    const request = { what, reason: form.reason.trim() || null, restock: canRestock && form.restock };
    refund.mutate(request, {
      onSuccess({ amount }) {
        onClose();
        toast(t('app:refund.recorded', { amount: money(amount, currency) }));
      },
    });
  }

  const text = quoted
    ? t(ledger.refundsByHand ? 'app:refund.gaveBack' : 'app:refund.send', { amount: money(quoted.amount, currency) })
    : t('app:refund.title');
  const remarks = [
    quoted?.tax && t('app:refund.tax', { amount: money(quoted.tax, currency) }),
    quoted?.needsApproval && t('approvals.foreseen'),
    cancels && t('app:refund.cancels'),
  ];
  return (
    <Sheet
      title={t('app:refund.title')}
      onClose={onClose}
      action={{ text, disabled: !quoted, busy: refund.isPending, onClick: submit }}
      error={failure}
    >
      {ledger.refundsByHand && <Notice tone="warning">{t('app:refund.byHand')}</Notice>}
      {ledger.wholeRefundsOnly ? (
        <Notice>{t('app:refund.wholeOnly')}</Notice>
      ) : (
        <Picker
          look="tabs"
          label={t('app:refund.scope')}
          options={scopes.map((value) => ({ value, text: t(`app:refund.scopes.${value}`) }))}
          value={form.scope}
          onChange={(scope) => change({ scope })}
        />
      )}
      <Scope order={order} ledger={ledger} form={form} onChange={change} />
      <Section footer={remarks.filter(Boolean).join(' ')}>
        <Field
          label={t('app:refund.reason')}
          placeholder={t('app:refund.reasonHint')}
          maxLength={500}
          value={form.reason}
          onChange={(reason) => change({ reason })}
        />
        {canRestock && (
          <Choice title={t('app:refund.restock')} checked={form.restock} onChange={(restock) => change({ restock })} />
        )}
      </Section>
    </Sheet>
  );
}

function Scope({
  order,
  ledger,
  form,
  onChange,
}: Props & { form: RefundForm; onChange: (changes: Partial<RefundForm>) => void }) {
  const { t, money } = useTexts();
  const { currency, lines, delivery } = order;
  const left = money(ledger.refundable, currency);
  if (form.scope === 'all') {
    return (
      <Section>
        <Cell title={t('app:refund.left')} after={left} />
      </Section>
    );
  }
  if (form.scope === 'amount') {
    const unreadable = /[^\s0.,]/.test(form.amount) && !whatOf(form, currency);
    return (
      <Section footer={t('app:refund.atMost', { amount: left })}>
        <Field
          label={t('app:refund.amount', { currency })}
          placeholder={toDecimal(0, currency)}
          inputMode="decimal"
          maxLength={20}
          value={form.amount}
          error={
            unreadable ? t('app:refund.badAmount', { example: toDecimal(ledger.refundable, currency) }) : undefined
          }
          onChange={(amount) => onChange({ amount })}
        />
      </Section>
    );
  }
  return (
    <Section>
      {lines.map(({ variant, extras, title, detail }, line) => (
        <Cell
          key={keyOf({ variant, extras })}
          title={title}
          subtitle={detail}
          after={
            <Stepper
              name={title}
              value={form.units[line] ?? 0}
              max={ledger.refundableUnits[line] ?? 0}
              onChange={(units) => onChange({ units: form.units.map((old, index) => (index === line ? units : old)) })}
            />
          }
        />
      ))}
      {delivery && delivery.total > 0 && (
        <Choice
          title={t('fulfilment.delivery')}
          after={money(delivery.total, currency)}
          checked={form.delivery}
          onChange={(delivery) => onChange({ delivery })}
        />
      )}
    </Section>
  );
}
