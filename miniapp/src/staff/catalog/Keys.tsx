import { useMutation } from '@tanstack/react-query';
import { mostKeysAtOnce } from '@tillroll/shared';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import type { Form } from './form.ts';
import type { Editor } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

/** The pools of the variants that are sold as keys. Keys are added at once, not with the form. */
export function Keys({ form, pools }: { form: Form; pools: Editor['pools'] }) {
  const { t } = useCatalogTexts();
  const [open, setOpen] = useState<number>();
  const variants = form.draft.variants.filter(({ kind }) => kind === 'key');
  if (variants.length === 0) return null;
  return (
    <Section title={t('keys.title')}>
      {variants.map(({ key, id, values }) => {
        const { free = 0, held = 0, sold = 0 } = pools.find(({ variant }) => variant === id) ?? {};
        return (
          <ButtonCell
            key={key}
            tone="accent"
            icon={KeyRound}
            title={[t('keys.add'), ...values].join(' · ')}
            subtitle={id ? t('keys.counts', { free, held, sold }) : t('keys.saveFirst')}
            disabled={!id}
            onClick={() => setOpen(id)}
          />
        );
      })}
      {open && <KeysSheet variant={open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}

function KeysSheet({ variant, onClose }: { variant: number; onClose: () => void }) {
  const { t } = useCatalogTexts();
  const [typed, setTyped] = useState('');
  const keys = typed.split('\n').flatMap((line) => line.trim() || []);
  const tooMany = keys.length > mostKeysAtOnce;
  const add = useMutation({
    meta: { inlineError: true },
    mutationFn: () => read(api.staff.variants[':id'].keys.$post({ param: { id: String(variant) }, json: { keys } })),
    async onSuccess({ added }) {
      await refresh('catalog');
      onClose();
      toast(t('keys.added', { added, given: keys.length }));
    },
  });
  return (
    <Sheet
      title={t('keys.add')}
      onClose={onClose}
      action={{ text: t('add'), disabled: keys.length === 0 || tooMany, busy: add.isPending, onClick: add.mutate }}
      error={add.error}
    >
      {tooMany && <Notice tone="danger">{t('keys.help')}</Notice>}
      <Section footer={!tooMany && t('keys.help')}>
        <Field
          first
          multiline
          label={t('keys.field')}
          spellCheck={false}
          autoCapitalize="none"
          value={typed}
          onChange={setTyped}
        />
      </Section>
    </Sheet>
  );
}
