import { useMutation } from '@tanstack/react-query';
import { CircleOff } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useShop } from '../../api/session.ts';
import { Picker } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { isWithin, readCount, readMoney, readPercent, showMoney } from '../typed.ts';
import { hasFault } from './faults.ts';
import type { Coupon } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

const couponApi = api.staff.coupons[':code'];
const units = ['percent', 'amount'] as const;

function draftOf(coupon: Coupon | undefined, currency: string) {
  const discount = coupon?.discount ?? { percent: 10 };
  return {
    code: coupon?.code ?? '',
    unit: units['percent' in discount ? 0 : 1],
    off: 'percent' in discount ? String(discount.percent) : showMoney(discount.amount, currency),
    firstDay: coupon?.firstDay ?? '',
    lastDay: coupon?.lastDay ?? '',
    limit: String(coupon?.limit ?? ''),
    limitPerCustomer: String(coupon?.limitPerCustomer ?? ''),
  };
}

export function CouponSheet({ coupon, currency, onClose }: { coupon?: Coupon; currency: string; onClose: () => void }) {
  const { t } = useCatalogTexts();
  const { timezone } = useShop();
  const [draft, setDraft] = useState(() => draftOf(coupon, currency));
  const [tried, setTried] = useState(false);
  const param = { code: draft.code.trim() };
  const inPercent = draft.unit === 'percent';
  const off = (inPercent ? readPercent(draft.off) : readMoney(draft.off, currency)) ?? 0;
  const [limit, limitPerCustomer] = [readCount(draft.limit), readCount(draft.limitPerCustomer)];
  const faults = {
    code: !/^[\p{L}\p{N}_-]{1,40}$/u.test(param.code),
    off: !(off > 0),
    limit: !isWithin(limit ?? 0, 0),
    limitPerCustomer: !isWithin(limitPerCustomer ?? 1, 1),
  };
  const json = {
    ...{ limit, limitPerCustomer, revision: coupon?.revision ?? null },
    discount: inPercent ? { percent: off } : { amount: off },
    // A day that was not touched keeps its exact time, or a coupon that was ended today would work again.
    startsAt: draft.firstDay === coupon?.firstDay ? coupon.startsAt : draft.firstDay || null,
    endsAt: draft.lastDay === coupon?.lastDay ? coupon.endsAt : draft.lastDay || null,
  };
  const send = useMutation({
    meta: { inlineError: true },
    mutationFn: (what: 'save' | 'end') =>
      what === 'end' ? couponApi.end.$post({ param }) : couponApi.$put({ param, json }),
    onSuccess: () => refresh('catalog', 'coupons').then(onClose),
  });

  function submit() {
    setTried(true);
    if (!hasFault(faults)) send.mutate('save');
  }

  const bound = (name: Exclude<keyof typeof draft, 'unit'>) => ({
    label: t(`coupons.field.${name}`),
    value: draft[name],
    onChange: (typed: string) => setDraft({ ...draft, [name]: typed }),
  });
  const checked = (name: keyof typeof faults, error: string) => ({
    ...bound(name),
    error: tried && faults[name] ? error : undefined,
  });
  const count = { inputMode: 'numeric', placeholder: t('coupons.noLimit') } as const;
  const notOff = inPercent ? t('fault.percent') : t('fault.money', { example: showMoney(500, currency) });
  return (
    <Sheet
      title={coupon?.code ?? t('coupons.new')}
      onClose={onClose}
      action={{ text: t('save'), busy: send.isPending, onClick: submit }}
      error={send.error}
    >
      <Picker
        look="tabs"
        label={t('coupons.unit')}
        options={units.map((value) => ({ value, text: t(`coupons.units.${value}`, { currency }) }))}
        value={draft.unit}
        onChange={(unit) => setDraft({ ...draft, unit })}
      />
      <Section>
        {!coupon && <Field first {...checked('code', t('fault.code'))} maxLength={40} autoCapitalize="characters" />}
        <Field {...checked('off', notOff)} inputMode="decimal" />
      </Section>
      <Section footer={t('coupons.daysHelp', { timezone })}>
        <Field {...bound('firstDay')} type="date" />
        <Field {...bound('lastDay')} type="date" />
      </Section>
      <Section>
        <Field {...checked('limit', t('fault.count'))} {...count} />
        <Field {...checked('limitPerCustomer', t('fault.count'))} {...count} />
      </Section>
      {coupon && coupon.status !== 'ended' && (
        <Section>
          <ButtonCell tone="danger" icon={CircleOff} title={t('coupons.end')} onClick={() => send.mutate('end')} />
        </Section>
      )}
    </Sheet>
  );
}
