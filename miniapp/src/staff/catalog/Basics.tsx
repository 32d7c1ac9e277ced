import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { Picker } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { kinds, type VariantDraft } from './draft.ts';
import { productFaults } from './faults.ts';
import type { Form } from './form.ts';
import { allCategoriesQuery } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

/** Asked only of a new product: orders hold a variant as what it was. */
export function Kind({ form: { draft, change } }: { form: Form }) {
  const { t } = useCatalogTexts();
  const choose = (kind: VariantDraft['kind']) =>
    change({
      extras: kind === 'physical' ? draft.extras : [],
      variants: draft.variants.map((one) => ({ ...one, kind })),
    });
  return (
    <Picker
      look="tabs"
      label={t('form.kind')}
      options={kinds.map((value) => ({ value, text: t(`form.kinds.${value}`) }))}
      value={draft.variants[0]?.kind}
      onChange={choose}
    />
  );
}

export function Basics({ form: { draft, change, currency, tried } }: { form: Form }) {
  const { t } = useCatalogTexts();
  const list = useId();
  const categories = useQuery(allCategoriesQuery).data ?? [];
  return (
    <Section>
      <Field
        label={t('name')}
        maxLength={255}
        value={draft.title}
        error={tried && productFaults(draft, currency).title ? t('fault.empty') : undefined}
        onChange={(title) => change({ title })}
      />
      <Field
        multiline
        label={t('form.description')}
        maxLength={20_000}
        value={draft.description}
        onChange={(description) => change({ description })}
      />
      <Field
        label={t('form.category')}
        placeholder={t('form.categoryHint')}
        list={list}
        maxLength={255}
        value={draft.category}
        onChange={(category) => change({ category })}
      />
      <datalist id={list}>
        {categories.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Section>
  );
}

export function TaxAndVisibility({ form: { draft, change, currency, tried } }: { form: Form }) {
  const { t } = useCatalogTexts();
  return (
    <Section>
      <Field
        label={t('form.taxRate')}
        placeholder={t('form.shopRate')}
        inputMode="decimal"
        value={draft.taxRate}
        error={tried && productFaults(draft, currency).taxRate ? t('fault.percent') : undefined}
        onChange={(taxRate) => change({ taxRate })}
      />
      <Switch title={t('form.hidden')} checked={draft.hidden} onChange={(hidden) => change({ hidden })} />
    </Section>
  );
}
