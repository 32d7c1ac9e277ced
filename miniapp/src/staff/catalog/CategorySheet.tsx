import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useShop } from '../../api/session.ts';
import { languageName } from '../../i18n.ts';
import { Field } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Category } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

interface Props {
  category: Category;
  /** Those of all categories. */
  names: string[];
  onClose: () => void;
}

export function CategorySheet({ category, names, onClose }: Props) {
  const { t, language: reader } = useCatalogTexts();
  const { languages } = useShop();
  const [typed, setTyped] = useState(category.name);
  const [titles, setTitles] = useState(category.titles);
  const [from, to] = [category.name, typed.trim()];
  const translated = titles !== category.titles;
  const save = useMutation({
    meta: { inlineError: true },
    async mutationFn() {
      const filled = Object.fromEntries(Object.entries(titles).filter(([, title]) => title?.trim()));
      if (translated) await api.staff.categories.titles.$put({ json: { name: from, titles: filled } });
      if (to !== from) await api.staff.categories.rename.$post({ json: { from, to } });
    },
    onSuccess: () => refresh('catalog').then(onClose),
  });
  const joins = to !== from && names.includes(to) && !save.isPending;
  return (
    <Sheet
      title={t('categories.rename')}
      onClose={onClose}
      action={{
        text: t(joins ? 'categories.join' : 'save'),
        disabled: !to || (to === from && !translated),
        busy: save.isPending,
        onClick: save.mutate,
      }}
      error={save.error}
    >
      <Section footer={joins && t('categories.joinHelp')}>
        <Field first label={t('name')} maxLength={255} value={typed} onChange={setTyped} />
      </Section>
      {languages.length > 1 && (
        <Section title={t('translations.title')} footer={t('translations.help')}>
          {languages.map((language) => (
            <Field
              key={language}
              label={languageName(language, reader)}
              lang={language}
              placeholder={to}
              maxLength={255}
              value={titles[language] ?? ''}
              onChange={(title) => setTitles({ ...titles, [language]: title })}
            />
          ))}
        </Section>
      )}
    </Sheet>
  );
}
