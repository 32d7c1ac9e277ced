import { Trash2, X } from 'lucide-react';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { VariantDraft } from './draft.ts';
import { isBlank } from './faults.ts';
import type { Form } from './form.ts';
import { PhotoUpload } from './Photos.tsx';
import { useCatalogTexts } from './texts.ts';
import { changeVariant, VariantFields } from './VariantFields.tsx';

export function VariantSheet({ form, variant, onClose }: { form: Form; variant: VariantDraft; onClose: () => void }) {
  const { t } = useCatalogTexts();
  const { draft, change, tried } = form;
  const set = (fields: Partial<VariantDraft>) => changeVariant(form, variant.key, fields);
  return (
    <Sheet title={t('variant.title')} onClose={onClose} action={{ text: t('done'), onClick: onClose }}>
      <Section>
        {variant.values.map((value, at) => (
          <Field
            // biome-ignore lint/suspicious/noArrayIndexKey: an option is known only by its place
            key={at}
            first={at === 0 && !value}
            label={draft.options[at] || t('variants.option', { number: at + 1 })}
            maxLength={255}
            value={value}
            error={tried && isBlank(value) ? t('fault.empty') : undefined}
            onChange={(typed) => set({ values: variant.values.with(at, typed) })}
          />
        ))}
      </Section>
      <VariantFields form={form} variant={variant} />
      <Section>
        {variant.picture ? (
          <Cell
            before={<Picture id={form.pictureOf(variant.picture)} />}
            title={t('variant.photo')}
            after={<IconButton icon={X} label={t('variant.removePhoto')} onClick={() => set({ picture: null })} />}
          />
        ) : (
          <PhotoUpload title={t('variant.addPhoto')} onAdd={(picture) => set({ picture })} />
        )}
        {draft.variants.length > 1 && (
          <ButtonCell
            tone="danger"
            icon={Trash2}
            title={t('variant.remove')}
            onClick={() => change({ variants: draft.variants.filter((other) => other !== variant) })}
          />
        )}
      </Section>
    </Sheet>
  );
}
