import { useQuery } from '@tanstack/react-query';
import { formatDate, isolate } from '@tillroll/shared';
import { Plus, TicketPercent } from 'lucide-react';
import { useState } from 'react';
import { useShop } from '../../api/session.ts';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { CouponSheet } from './CouponSheet.tsx';
import { type Coupon, couponsQuery } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

const tones = { active: 'success', scheduled: 'accent', usedUp: 'muted', ended: 'muted' } as const;

export function CouponsPage() {
  const { t, money, language } = useCatalogTexts();
  const currency = useShop().currency ?? 'XTR';
  const query = useQuery(couponsQuery);
  const [open, setOpen] = useState<{ coupon?: Coupon }>();
  const day = (iso: string) =>
    formatDate(Date.parse(iso), language, { year: 'numeric', month: 'short', day: 'numeric', timeZone: 'UTC' });

  function summary({ discount, uses, limit, firstDay, lastDay, status }: Coupon) {
    const off =
      'percent' in discount ? `${discount.percent.toLocaleString(language)}%` : money(discount.amount, currency);
    return [
      `${isolate(`−${off}`, language)} · ${t(limit === null ? 'coupons.uses' : 'coupons.usesOf', { uses, limit })}`,
      status === 'scheduled' && firstDay && t('coupons.from', { day: day(firstDay) }),
      lastDay && t('coupons.until', { day: day(lastDay) }),
    ]
      .filter(Boolean)
      .join('\n');
  }

  return (
    <Page title={t('coupons.title')}>
      <Section>
        <ButtonCell tone="accent" icon={Plus} title={t('coupons.add')} onClick={() => setOpen({})} />
      </Section>
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && (
        <Placeholder icon={TicketPercent} title={t('coupons.none')} text={t('coupons.help')} />
      )}
      {query.data && query.data.length > 0 && (
        <Section footer={t('coupons.help')}>
          {query.data.map((coupon) => (
            <ButtonCell
              key={coupon.code}
              title={coupon.code}
              subtitle={summary(coupon)}
              after={<Badge tone={tones[coupon.status]}>{t(`coupons.status.${coupon.status}`)}</Badge>}
              onClick={() => setOpen({ coupon })}
            />
          ))}
        </Section>
      )}
      {open && <CouponSheet coupon={open.coupon} currency={currency} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
