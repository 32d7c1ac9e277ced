import { Field } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useOfficeTexts } from '../texts.ts';
import { CountField, RateField, TextField } from './fields.tsx';
import { Save, useDraft } from './form.tsx';
import type { FormProps } from './queries.ts';

export function NameForm({ settings: { name, contact } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind } = useDraft({ name, contact });
  return (
    <Section footer={t('office-setup:name.footer')}>
      <Field label={t('office-setup:name.name')} maxLength={80} {...bind('name')} />
      <TextField label={t('office-setup:name.contact')} maxLength={200} {...bind('contact')} />
      <Save change={draft} valid={draft.name.trim() !== ''} />
    </Section>
  );
}

export function LegalForm({ settings: { legalName, address, taxId } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind } = useDraft({ legalName, address, taxId });
  return (
    <Section footer={t('office-setup:legal.footer')}>
      <TextField label={t('office-setup:legal.name')} maxLength={200} {...bind('legalName')} />
      <TextField label={t('office-setup:legal.address')} maxLength={300} multiline {...bind('address')} />
      <TextField label={t('office-setup:legal.taxId')} maxLength={60} {...bind('taxId')} />
      <Save change={draft} />
    </Section>
  );
}

export function TermsForm({ settings: { terms } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind } = useDraft({ terms });
  return (
    <div className="long-text">
      <Section footer={t('office-setup:terms.footer')}>
        <TextField label={t('office-setup:terms.text')} maxLength={20_000} multiline {...bind('terms')} />
      </Section>
      <Save change={draft} />
    </div>
  );
}

export function RetentionForm({ settings: { invoiceYears, backupDays } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind, readable } = useDraft({ invoiceYears, backupDays });
  return (
    <Section footer={t('office-setup:retention.footer')}>
      <CountField label={t('office-setup:retention.invoiceYears')} min={1} max={30} {...bind('invoiceYears')} />
      <CountField label={t('office-setup:retention.backupDays')} min={1} max={3650} {...bind('backupDays')} />
      <Save change={draft} valid={readable} />
    </Section>
  );
}

export function ModelForm({ settings: { modelRequests, modelRequestsEach, modelSeconds } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind, readable } = useDraft({ modelRequests, modelRequestsEach, modelSeconds });
  return (
    <Section footer={t('office-setup:model.footer')}>
      <CountField label={t('office-setup:model.requests')} min={0} max={1_000_000} {...bind('modelRequests')} />
      <CountField label={t('office-setup:model.each')} min={0} max={1_000_000} {...bind('modelRequestsEach')} />
      <CountField label={t('office-setup:model.seconds')} min={1} max={120} {...bind('modelSeconds')} />
      <Save change={draft} valid={readable} />
    </Section>
  );
}

export function TaxForm({ settings: { taxRate, deliveryTaxRate, taxIncluded } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind, readable } = useDraft({ taxRate, deliveryTaxRate, taxIncluded });
  return (
    <>
      <Section footer={t('office-setup:tax.footer')}>
        <RateField label={t('office-setup:tax.rate')} {...bind('taxRate')} />
        <RateField label={t('office-setup:tax.delivery')} {...bind('deliveryTaxRate')} />
      </Section>
      <Section footer={t(draft.taxIncluded ? 'office-setup:tax.includedText' : 'office-setup:tax.addedText')}>
        <Switch
          title={t('office-setup:tax.included')}
          checked={draft.taxIncluded}
          onChange={bind('taxIncluded').onChange}
        />
      </Section>
      <Save change={draft} valid={readable} />
    </>
  );
}

export function PreparationForm({ settings: { prepMinutes, slotMinutes, slotCapacity } }: FormProps) {
  const { t } = useOfficeTexts();
  const { draft, bind, readable } = useDraft({ prepMinutes, slotMinutes, slotCapacity });
  const [capacity, blank] = [t('office-setup:preparation.capacity'), t('office-setup:preparation.any')];
  return (
    <>
      <Section footer={t('office-setup:preparation.footer')}>
        <CountField label={t('office-setup:preparation.minutes')} min={0} max={1440} {...bind('prepMinutes')} />
      </Section>
      <Section title={t('office-setup:preparation.slots')} footer={t('office-setup:preparation.slotsText')}>
        <CountField label={t('office-setup:preparation.step')} min={5} max={240} {...bind('slotMinutes')} />
        <CountField label={capacity} blank={blank} min={1} max={10_000} {...bind('slotCapacity')} />
      </Section>
      <Save change={draft} valid={readable} />
    </>
  );
}

export function LimitsForm({ settings }: FormProps) {
  const { t } = useOfficeTexts();
  const { lowStock, paymentMinutes, byHandHours, unpaidOrders, unpaidUnits } = settings;
  const { draft, bind, readable } = useDraft({ lowStock, paymentMinutes, byHandHours, unpaidOrders, unpaidUnits });
  const never = t('office-setup:limits.never');
  return (
    <>
      <Section title={t('office-setup:limits.stock')} footer={t('office-setup:limits.stockText')}>
        <CountField
          label={t('office-setup:limits.lowStock')}
          blank={never}
          min={0}
          max={100_000}
          {...bind('lowStock')}
        />
      </Section>
      <Section title={t('office-setup:limits.unpaid')} footer={t('office-setup:limits.unpaidText')}>
        <CountField label={t('office-setup:limits.paymentMinutes')} min={1} max={1200} {...bind('paymentMinutes')} />
        <CountField label={t('office-setup:limits.byHandHours')} min={1} max={720} {...bind('byHandHours')} />
        <CountField label={t('office-setup:limits.unpaidOrders')} min={1} max={1000} {...bind('unpaidOrders')} />
        <CountField label={t('office-setup:limits.unpaidUnits')} min={1} max={100_000} {...bind('unpaidUnits')} />
      </Section>
      <Save change={draft} valid={readable} />
    </>
  );
}
