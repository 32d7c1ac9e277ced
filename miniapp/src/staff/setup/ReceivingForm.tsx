import { Bike, Plus, Store } from 'lucide-react';
import { useState } from 'react';
import { randomId } from '../../api/idempotency.ts';
import { go } from '../../router.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';
import { MoneyField } from './fields.tsx';
import { SaveSheet, SettingSwitch, useDraft } from './form.tsx';
import type { FormProps, Settings } from './queries.ts';

type Zone = Settings['zones'][number];

const newZone = (): Zone => ({ id: randomId(), name: '', fee: 0, minimum: 0, freeFrom: null });

export function ReceivingForm({ settings }: FormProps) {
  const { t, money } = useOfficeTexts();
  const { zones, currency } = settings;
  const [edited, setEdited] = useState<Zone>();
  return (
    <>
      <Section footer={t('office-setup:receiving.pickupText')}>
        <SettingSwitch settings={settings} name="pickup" icon={Store} title={t('fulfilment.pickup')} />
      </Section>
      <Section title={t('office-setup:receiving.zones')} footer={t('office-setup:receiving.zonesText')}>
        {zones.map((zone) => (
          <ButtonCell
            key={zone.id}
            icon={Bike}
            title={zone.name}
            subtitle={
              zone.postcodes?.length ? <span className="one-line">{zone.postcodes.join(', ')}</span> : undefined
            }
            after={currency && zone.fee > 0 ? money(zone.fee, currency) : t('free')}
            onClick={() => setEdited(zone)}
          />
        ))}
        <ButtonCell
          tone="accent"
          icon={Plus}
          title={t(currency ? 'office-setup:receiving.add' : 'office-setup:receiving.currencyFirst')}
          onClick={() => (currency ? setEdited(newZone()) : go({ page: 'setting', topic: 'currency' }))}
        />
      </Section>
      {edited && currency && <ZoneSheet zone={edited} {...{ zones, currency }} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function ZoneSheet({
  zone,
  zones,
  currency,
  onClose,
}: {
  zone: Zone;
  zones: Zone[];
  currency: string;
  onClose: () => void;
}) {
  const { t } = useOfficeTexts();
  const { draft, bind, readable } = useDraft({ ...zone, postcodes: zone.postcodes?.join(', ') ?? '' });
  const postcodes = draft.postcodes.split(/[,;،؛\n]/).flatMap((code) => code.trim() || []);
  const tooLong = postcodes.some(({ length }) => length > 12);
  const at = zones.findIndex(({ id }) => id === zone.id);
  const changed = { ...draft, postcodes };
  const question = t('office-setup:zone.remove', { name: zone.name });
  return (
    <SaveSheet
      title={t('office-setup:zone.title')}
      change={{ zones: at < 0 ? [...zones, changed] : zones.with(at, changed) }}
      valid={readable && !tooLong && draft.name.trim() !== ''}
      removal={at < 0 ? undefined : { change: { zones: zones.toSpliced(at, 1) }, question }}
      onClose={onClose}
    >
      <Section>
        <Field first={at < 0} label={t('office-setup:zone.name')} maxLength={60} {...bind('name')} />
        <MoneyField label={t('office-setup:zone.fee')} currency={currency} {...bind('fee')} />
        <MoneyField label={t('office-setup:zone.minimum')} currency={currency} {...bind('minimum')} />
        <MoneyField
          label={t('office-setup:zone.freeFrom')}
          blank={t('office-setup:limits.never')}
          currency={currency}
          {...bind('freeFrom')}
        />
      </Section>
      <Section footer={t('office-setup:zone.postcodesText')}>
        <Field
          multiline
          label={t('office-setup:zone.postcodes')}
          placeholder={t('app:optional')}
          error={tooLong ? t('office-setup:unread.postcodes') : undefined}
          {...bind('postcodes')}
        />
      </Section>
    </SaveSheet>
  );
}
