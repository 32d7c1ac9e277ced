import { parseAmount, toDecimal } from '@tillroll/shared';
import { useState } from 'react';
import { useShop } from '../../api/session.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useOfficeTexts } from '../texts.ts';
import type { Policy } from './queries.ts';

type Refunds = Policy['refunds'];
type Amounts = Record<string, number>;

const refunders = ['manager', 'staff'] as const;

export function RefundControls({ refunds, onChange }: { refunds: Refunds; onChange: (refunds: Refunds) => void }) {
  const { t } = useOfficeTexts();
  const { roles, limits, approveAbove } = refunds;
  return (
    <Section title={t('office-policy:refunds')} footer={t('office-policy:refundsFooter')}>
      {refunders.flatMap((role) => [
        <Switch
          key={role}
          title={t(`office-policy:mayRefund.${role}`)}
          checked={roles.includes(role)}
          onChange={(on) =>
            onChange({ ...refunds, roles: refunders.filter((one) => (one === role ? on : roles.includes(one))) })
          }
        />,
        roles.includes(role) && (
          <AmountsCell
            key={`${role} limit`}
            title={t(`office-policy:limit.${role}`)}
            none={t('office-policy:noLimit')}
            amounts={limits[role]}
            onChange={(amounts) => onChange({ ...refunds, limits: { ...limits, [role]: amounts } })}
          />
        ),
      ])}
      <AmountsCell
        title={t('office-policy:approveAbove')}
        none={t('office-policy:never')}
        amounts={approveAbove ?? undefined}
        onChange={(amounts) => onChange({ ...refunds, approveAbove: amounts ?? null })}
      />
    </Section>
  );
}

interface AmountsProps {
  title: string;
  /** What it means to have no amounts. */
  none: string;
  amounts: Amounts | undefined;
  onChange: (amounts: Amounts | undefined) => void;
}

function AmountsCell(props: AmountsProps) {
  const { money } = useOfficeTexts();
  const [open, setOpen] = useState(false);
  const { title, none, amounts } = props;
  const words = amounts && Object.entries(amounts).map(([currency, amount]) => money(amount, currency));
  return (
    <>
      <ButtonCell title={title} after={words ? words.join(' · ') || '0' : none} onClick={() => setOpen(true)} />
      {open && <AmountsSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function AmountsSheet({ title, none, amounts = {}, onChange, onClose }: AmountsProps & { onClose: () => void }) {
  const { t } = useOfficeTexts();
  const currencies = [...new Set([useShop().currency ?? [], 'XTR', Object.keys(amounts)].flat())];
  const [typed, setTyped] = useState(() =>
    Object.fromEntries(Object.entries(amounts).map(([currency, amount]) => [currency, toDecimal(amount, currency)])),
  );
  const filled = Object.entries(typed).filter(([, text]) => text.trim() !== '');
  const read = Object.fromEntries(
    filled.map(([currency, text]) => [currency, parseAmount(text, currency) ?? Number.NaN]),
  );

  function keep() {
    onChange(filled.length > 0 ? read : undefined);
    onClose();
  }

  return (
    <Sheet
      title={title}
      onClose={onClose}
      action={{ text: t('office-policy:done'), disabled: Object.values(read).some(Number.isNaN), onClick: keep }}
    >
      <Section footer={t('office-policy:amountsFooter')}>
        {currencies.map((currency, index) => (
          <Field
            key={currency}
            label={currency === 'XTR' ? t('method.stars') : currency}
            first={index === 0}
            inputMode="decimal"
            maxLength={20}
            placeholder={filled.length > 0 ? toDecimal(0, currency) : none}
            value={typed[currency] ?? ''}
            error={
              Number.isNaN(read[currency])
                ? t('app:refund.badAmount', { example: toDecimal(2000, currency) })
                : undefined
            }
            onChange={(text) => setTyped({ ...typed, [currency]: text })}
          />
        ))}
      </Section>
    </Sheet>
  );
}
