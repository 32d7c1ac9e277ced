import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { readMoney } from '../typed.ts';
import { newVariant, type VariantDraft } from './draft.ts';
import { hasFault, isBlank, variantFaults } from './faults.ts';
import type { Form } from './form.ts';
import { useCatalogTexts } from './texts.ts';
import { VariantFields } from './VariantFields.tsx';
import { VariantSheet } from './VariantSheet.tsx';

const mostOptions = 3;

/** A product without options has one variant, whose fields stand in the form itself. */
export function Variants({ form }: { form: Form }) {
  const { options, variants } = form.draft;
  const only = options.length === 0 && variants[0];
  return (
    <>
      {only && <VariantFields form={form} variant={only} />}
      <Options form={form} />
      {!only && <VariantList form={form} />}
    </>
  );
}

function Options({ form: { draft, change, tried } }: { form: Form }) {
  const { t } = useCatalogTexts();
  const { options, variants } = draft;
  const reshape = (edit: (list: string[]) => string[]) =>
    change({ options: edit(options), variants: variants.map((one) => ({ ...one, values: edit(one.values) })) });
  return (
    <Section title={t('variants.options')} footer={options.length === 0 && t('variants.optionsHelp')}>
      {options.map((option, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an option is known only by its place
        <div key={at} className="with-controls">
          <Field
            label={t('variants.option', { number: at + 1 })}
            placeholder={t('variants.optionHint')}
            maxLength={255}
            value={option}
            error={tried && isBlank(option) ? t('fault.empty') : undefined}
            onChange={(typed) => change({ options: options.with(at, typed) })}
          />
          {(options.length > 1 || variants.length === 1) && (
            <IconButton
              icon={X}
              label={t('variants.removeOption', { number: at + 1 })}
              onClick={() => reshape((list) => list.toSpliced(at, 1))}
            />
          )}
        </div>
      ))}
      {options.length < mostOptions && (
        <ButtonCell
          tone="accent"
          icon={Plus}
          title={t('variants.addOption')}
          onClick={() => reshape((list) => [...list, ''])}
        />
      )}
    </Section>
  );
}

function VariantList({ form }: { form: Form }) {
  const { t, money } = useCatalogTexts();
  const { draft, change, currency, tried } = form;
  const [openKey, setOpenKey] = useState<number>();
  const open = draft.variants.find(({ key }) => key === openKey);

  function add() {
    const variant = newVariant(draft.options, draft.variants.at(-1));
    change({ variants: [...draft.variants, variant] });
    setOpenKey(variant.key);
  }

  function summary(variant: VariantDraft) {
    if (hasFault(variantFaults(variant, currency)))
      return <Badge tone={tried ? 'danger' : 'muted'}>{t('unfinished')}</Badge>;
    const [typed, unit] = variant.kind === 'physical' ? [variant.price, currency] : [variant.stars, 'XTR'];
    return money(readMoney(typed, unit) ?? 0, unit);
  }

  return (
    <Section title={t('variants.title')}>
      {draft.variants.map((variant, at) => (
        <ButtonCell
          key={variant.key}
          title={variant.values.filter(Boolean).join(' · ') || t('variants.unnamed', { number: at + 1 })}
          subtitle={variant.kind !== 'key' && variant.stock && t('list.inStock', { units: variant.stock })}
          after={summary(variant)}
          onClick={() => setOpenKey(variant.key)}
        />
      ))}
      <ButtonCell tone="accent" icon={Plus} title={t('variants.add')} onClick={add} />
      {open && <VariantSheet form={form} variant={open} onClose={() => setOpenKey(undefined)} />}
    </Section>
  );
}
