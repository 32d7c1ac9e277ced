import { namesOf, tidied } from '@tillroll/shared';
import { Languages } from 'lucide-react';
import { useState } from 'react';
import { useShop } from '../../api/session.ts';
import { languageName } from '../../i18n.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { LanguageStrip } from '../LanguageStrip.tsx';
import type { Form } from './form.ts';
import { useCatalogTexts } from './texts.ts';

export function Translations({ form }: { form: Form }) {
  const { t, language: reader } = useCatalogTexts();
  const { languages } = useShop();
  const [open, setOpen] = useState(false);
  const done = Object.keys(tidied(form.draft.translations ?? {}, form.draft));
  if (languages.length === 1 && done.length === 0) return null;
  return (
    <Section>
      <ButtonCell
        icon={Languages}
        title={t('translations.title')}
        subtitle={done.map((language) => languageName(language, reader)).join(', ') || t('translations.none')}
        onClick={() => setOpen(true)}
      />
      {open && <TranslationSheet form={form} onClose={() => setOpen(false)} />}
    </Section>
  );
}

/** What is typed goes straight into the product's draft, and is saved with it. */
function TranslationSheet({ form: { draft, change }, onClose }: { form: Form; onClose: () => void }) {
  const { t, language: reader } = useCatalogTexts();
  const { languages } = useShop();
  const [language, setLanguage] = useState(languages.find((other) => other !== reader) ?? reader);
  const translation = draft.translations?.[language] ?? {};
  const names = new Map(Object.entries(translation.names ?? {}));
  const originals = [...new Set(namesOf(draft).map((name) => name.trim()))].filter(Boolean);
  const set = (fields: typeof translation) =>
    change({ translations: { ...draft.translations, [language]: { ...translation, ...fields } } });
  return (
    <Sheet
      title={t('translations.title')}
      onClose={onClose}
      action={{ text: t('translations.done'), onClick: onClose }}
    >
      <LanguageStrip value={language} onChange={setLanguage} />
      <Section footer={t('translations.help')}>
        <Field
          label={t('name')}
          lang={language}
          placeholder={draft.title}
          maxLength={255}
          value={translation.title ?? ''}
          onChange={(title) => set({ title })}
        />
        <Field
          multiline
          label={t('form.description')}
          lang={language}
          placeholder={draft.description}
          maxLength={20_000}
          value={translation.description ?? ''}
          onChange={(description) => set({ description })}
        />
      </Section>
      {originals.length > 0 && (
        <Section title={t('translations.names')}>
          {originals.map((original) => (
            <Field
              key={original}
              label={original}
              lang={language}
              maxLength={255}
              value={names.get(original) ?? ''}
              onChange={(typed) => set({ names: { ...translation.names, [original]: typed } })}
            />
          ))}
        </Section>
      )}
    </Sheet>
  );
}
