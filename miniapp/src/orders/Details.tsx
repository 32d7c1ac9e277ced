import { CalendarDays, Clock, MapPin, MessageSquareText, Phone, Route, UserRound } from 'lucide-react';
import { useShop } from '../api/session.ts';
import type { Order } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { Badge, Cell, Section } from '../ui/list.tsx';
import { methodIcons } from './Methods.tsx';

export function Details({ order }: { order: Order }) {
  const { t, time } = useTexts();
  const shop = useShop();
  const { mine, name, note, method, paid } = order;
  const { type, at, zone, address, postcode, phone, tracking } = order.fulfilment;
  const way = [t(`fulfilment.${type}`), zone].filter(Boolean).join(' · ');
  const place = type === 'pickup' ? shop.address : address && [address, postcode].filter(Boolean).join(', ');
  return (
    <Section
      title={t('app:order.details')}
      footer={mine && shop.contact && t('app:order.contact', { contact: shop.contact })}
    >
      {!mine && name && <Cell icon={UserRound} title={name} subtitle={t('app:order.customer')} />}
      {type !== 'digital' && <Cell icon={MapPin} title={place ?? way} subtitle={place && way} />}
      {at !== null && <Cell icon={Clock} title={time(at, 'slot')} subtitle={t('pickupTime')} />}
      {phone && <Cell icon={Phone} title={<bdi>{phone}</bdi>} subtitle={t('app:checkout.phone')} />}
      {tracking && <Cell icon={Route} title={tracking} subtitle={t('app:order.tracking')} />}
      {note && <Cell icon={MessageSquareText} title={note} subtitle={t('app:checkout.note')} />}
      {order.total > 0 && (
        <Cell
          icon={methodIcons[method]}
          title={t(`method.${method}`)}
          after={<Badge tone={paid ? 'success' : 'muted'}>{t(paid ? 'paid' : 'unpaid')}</Badge>}
        />
      )}
      <Cell icon={CalendarDays} title={time(order.createdAt)} subtitle={t('app:order.placed')} />
    </Section>
  );
}
