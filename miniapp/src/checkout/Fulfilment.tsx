import { MapPin } from 'lucide-react';
import { useShop } from '../api/session.ts';
import type { Cart } from '../api/types.ts';
import { useChoose } from '../cart/cart.ts';
import { useTexts } from '../i18n.ts';
import { Choice, Picker } from '../ui/choices.tsx';
import { Field } from '../ui/fields.tsx';
import { Cell, Section } from '../ui/list.tsx';
import { Notice } from '../ui/states.tsx';
import type { Details } from './details.ts';
import { PickupTime } from './PickupTime.tsx';

export function Fulfilment({ cart, details }: { cart: Cart; details: Details }) {
  const { t } = useTexts();
  const { pickup, zones, name, address } = useShop();
  const { choose } = useChoose();
  const { fulfilment } = cart.choices;
  return (
    <>
      {pickup && zones.length > 0 && (
        <Picker
          look="tabs"
          label={t('app:checkout.fulfilment')}
          options={(['pickup', 'delivery'] as const).map((value) => ({ value, text: t(`fulfilment.${value}`) }))}
          value={fulfilment}
          onChange={(fulfilment) => choose({ fulfilment })}
        />
      )}
      {fulfilment === 'pickup' ? (
        <>
          <Section>
            <Cell icon={MapPin} title={t('app:checkout.pickupAt', { name })} subtitle={address} />
            {cart.pickupAt !== null && <PickupTime at={cart.pickupAt} />}
          </Section>
          {cart.pickupMoved && <Notice tone="warning">{t('pickupMoved')}</Notice>}
        </>
      ) : (
        <>
          <Zones cart={cart} details={details} />
          <Section>
            <Field
              label={t('app:checkout.address')}
              placeholder={t('app:checkout.addressHint')}
              autoComplete="street-address"
              multiline
              maxLength={300}
              {...details.field('address')}
            />
            <Field
              label={t('app:checkout.phone')}
              placeholder={t('app:checkout.phoneHint')}
              type="tel"
              autoComplete="tel"
              maxLength={40}
              {...details.field('phone')}
            />
          </Section>
        </>
      )}
    </>
  );
}

function Zones({ cart: { choices, currency, problem }, details }: { cart: Cart; details: Details }) {
  const { t, money } = useTexts();
  const { zones } = useShop();
  const { choose } = useChoose();
  const named = zones.filter(({ postcodes }) => !postcodes?.length);
  // A zone with postcodes cannot be picked. It is listed once the postcode has led to it.
  const listed = zones.filter((zone) => named.includes(zone) || zone.id === choices.zone);
  return (
    <>
      {named.length < zones.length && (
        <Section>
          <Field
            label={t('app:checkout.postcode')}
            placeholder={t('app:checkout.postcodeHint')}
            autoComplete="postal-code"
            maxLength={12}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            {...details.field('postcode')}
          />
        </Section>
      )}
      {listed.length > 0 && (
        <Section role="radiogroup" title={t('app:checkout.zone')}>
          {listed.map(({ id, name, fee, minimum, freeFrom }) => (
            <Choice
              key={id}
              group="zone"
              title={name}
              subtitle={[
                minimum > 0 && t('app:checkout.minimum', { amount: money(minimum, currency) }),
                fee > 0 && freeFrom !== null && t('app:checkout.freeFrom', { amount: money(freeFrom, currency) }),
              ]
                .filter(Boolean)
                .join('\n')}
              after={fee > 0 ? money(fee, currency) : t('free')}
              checked={id === choices.zone}
              onChange={() => choose({ zone: id })}
            />
          ))}
        </Section>
      )}
      {problem?.code === 'below_minimum' && <Notice tone="warning">{problem.title}</Notice>}
    </>
  );
}
