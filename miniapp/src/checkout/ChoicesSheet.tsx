import { useState } from 'react';
import { useChoose } from '../cart/cart.ts';
import { useTexts } from '../i18n.ts';
import { Field } from '../ui/fields.tsx';
import { ButtonCell, Section } from '../ui/list.tsx';
import { Sheet } from '../ui/Sheet.tsx';

interface Props {
  title: string;
  footer?: string;
  fields: { name: 'coupon' | 'company' | 'taxId'; label: string; saved: string | null; maxLength: number }[];
  onClose: () => void;
}

/** Edits choices that few buyers make, and that take effect only once the server has accepted them. */
export function ChoicesSheet({ title, footer, fields, onClose }: Props) {
  const { t } = useTexts();
  const { choose, isPending, error } = useChoose({ inlineError: true });
  const [typed, setTyped] = useState(() => Object.fromEntries(fields.map(({ name, saved }) => [name, saved ?? ''])));
  const save = (texts: typeof typed) =>
    choose(Object.fromEntries(fields.map(({ name }) => [name, texts[name]?.trim() || null])), onClose);

  return (
    <Sheet
      title={title}
      onClose={onClose}
      action={{ text: t('app:apply'), busy: isPending, onClick: () => save(typed) }}
      error={error}
    >
      <Section footer={footer}>
        {fields.map(({ name, label, maxLength }, index) => (
          <Field
            key={name}
            label={label}
            first={index === 0}
            autoComplete="off"
            maxLength={maxLength}
            value={typed[name] ?? ''}
            onChange={(text) => setTyped({ ...typed, [name]: text })}
          />
        ))}
        {fields.some(({ saved }) => saved) && (
          <ButtonCell tone="danger" title={t('app:remove')} onClick={() => save({})} />
        )}
      </Section>
    </Sheet>
  );
}
