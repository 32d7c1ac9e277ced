import { shorten } from '@tillroll/shared';
import { FileUp } from 'lucide-react';
import { api, read } from '../../api/client.ts';
import { useShop } from '../../api/session.ts';
import { Field } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Upload } from '../../ui/Upload.tsx';
import { showMoney } from '../typed.ts';
import type { VariantDraft } from './draft.ts';
import { isBlank, variantFaults } from './faults.ts';
import { type Form, patched } from './form.ts';
import { useCatalogTexts } from './texts.ts';

export const changeVariant = ({ change }: Form, key: number, fields: Partial<VariantDraft>) =>
  change(({ variants }) => ({ variants: patched(variants, key, fields) }));

/** What one variant costs, what it delivers and how many there are. */
export function VariantFields({ form, variant }: { form: Form; variant: VariantDraft }) {
  const { t } = useCatalogTexts();
  const { currency, tried } = form;
  const priced = useShop().currency !== null;
  const { kind } = variant;
  const faults = variantFaults(variant, currency);
  const set = (fields: Partial<VariantDraft>) => changeVariant(form, variant.key, fields);
  const field = (name: 'price' | 'compareAt' | 'stock' | 'stars' | 'url', error: string) => ({
    label: t(`variant.${name}`, { currency }),
    value: variant[name],
    error: tried && faults[name] ? error : undefined,
    onChange: (typed: string) => set({ [name]: typed }),
  });
  const notMoney = t('fault.money', { example: showMoney(1250, currency) });

  async function upload(body: File) {
    const { file } = await read(api.staff.uploads.file.$post({}, { init: { body } }));
    set({ file, fileName: shorten(body.name, 120) });
  }

  return (
    <>
      {kind === 'physical' ? (
        priced && (
          <Section>
            <Field {...field('price', notMoney)} inputMode="decimal" />
            <Field {...field('compareAt', notMoney)} inputMode="decimal" placeholder={t('variant.compareAtHint')} />
          </Section>
        )
      ) : (
        <Section footer={t(`variant.delivers.${kind}`)}>
          <Field {...field('stars', t('fault.stars'))} inputMode="numeric" />
          {kind === 'link' && <Field {...field('url', t('fault.url'))} inputMode="url" placeholder="https://" />}
          {kind === 'file' && (
            <Upload
              icon={FileUp}
              title={variant.fileName || t('variant.file')}
              error={tried && faults.file ? t('fault.file') : undefined}
              upload={upload}
            />
          )}
        </Section>
      )}
      <Section footer={kind !== 'key' && typeof variant.stockWas === 'number' && t('variant.stockHelp')}>
        {kind !== 'key' && (
          <Field {...field('stock', t('fault.count'))} inputMode="numeric" placeholder={t('variant.notCounted')} />
        )}
        {kind === 'physical' && !isBlank(variant.stock) && (
          <Switch title={t('variant.oversell')} checked={variant.oversell} onChange={(oversell) => set({ oversell })} />
        )}
        <Field label={t('variant.sku')} maxLength={255} value={variant.sku} onChange={(sku) => set({ sku })} />
      </Section>
    </>
  );
}
