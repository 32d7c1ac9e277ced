import { useMutation } from '@tanstack/react-query';
import { numbersOf, placeholdersOf } from '@tillroll/shared';
import type { InferResponseType } from 'hono/client';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';

export type Text = InferResponseType<typeof api.staff.wording.$get, 200>['items'][number];

export function TextSheet({ language, item, onClose }: { language: string; item: Text; onClose: () => void }) {
  const { t } = useOfficeTexts();
  const { key, shipped, longest } = item;
  const [typed, setTyped] = useState(item.text ?? shipped);
  const save = useMutation({
    meta: { inlineError: true },
    mutationFn: (text: string | null) => api.staff.wording.$put({ json: { language, key, text } }),
    onSuccess: () => refresh('wording').then(onClose),
  });
  const placeholders = placeholdersOf(shipped).join(' ');
  const numbers = numbersOf(language, key).slice(0, 5).join(', ');
  const hints = [
    placeholders && t('office-wording:keep', { placeholders }),
    numbers && t('office-wording:plural', { numbers }),
  ];
  return (
    <Sheet
      title={t('office-wording:reword')}
      onClose={onClose}
      action={{
        text: t('office-wording:save'),
        disabled: !typed.trim(),
        busy: save.isPending,
        onClick: () => save.mutate(typed.trim() === shipped ? null : typed),
      }}
      error={save.error}
    >
      <Section footer={hints.filter(Boolean).join(' ')}>
        <Field
          first
          multiline
          label={t('office-wording:yours')}
          lang={language}
          maxLength={longest}
          value={typed}
          onChange={setTyped}
        />
      </Section>
      <Section title={t('office-wording:shipped')}>
        <Cell title={<span lang={language}>{shipped}</span>} subtitle={key} />
        {item.text !== null && (
          <ButtonCell
            tone="accent"
            icon={Undo2}
            title={t('office-wording:restore')}
            disabled={save.isPending}
            onClick={() => save.mutate(null)}
          />
        )}
      </Section>
    </Sheet>
  );
}
