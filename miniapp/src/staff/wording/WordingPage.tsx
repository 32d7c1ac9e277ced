import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { api, read } from '../../api/client.ts';
import { SearchField } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { LanguageStrip } from '../LanguageStrip.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Text, TextSheet } from './TextSheet.tsx';

const places = ['common', 'app', 'bot', 'errors', 'pdf'] as const;

export function WordingPage() {
  const { t, language: reader } = useOfficeTexts();
  const [language, setLanguage] = useState(reader);
  const [typed, setTyped] = useState('');
  const [editing, setEditing] = useState<Text>();
  const query = useQuery({
    queryKey: ['wording', language],
    queryFn: async () => (await read(api.staff.wording.$get({ query: { language } }))).items,
  });
  const words = useDeferredValue(typed).toLowerCase().split(/\s+/);
  const found = query.data?.filter(({ key, shipped, text }) =>
    words.every((word) => [key, shipped, text].join(' ').toLowerCase().includes(word)),
  );
  const groups = [
    { title: t('office-wording:reworded'), items: found?.filter(({ text }) => text !== null) },
    ...places.map((place) => ({
      title: t(`office-wording:places.${place}`),
      items: found?.filter(({ key, text }) => text === null && key.startsWith(`${place}:`)),
    })),
  ];
  return (
    <Page title={t('office-wording:title')}>
      <SearchField label={t('office-wording:search')} value={typed} onChange={setTyped} />
      <LanguageStrip value={language} onChange={setLanguage} />
      {!found && <Waiting query={query} />}
      {found?.length === 0 && <Placeholder icon={SearchX} title={t('app:catalog.noMatch')} />}
      {groups.map(
        ({ title, items = [] }) =>
          items.length > 0 && (
            <Section key={title} title={title}>
              {items.map((item) => (
                <ButtonCell
                  key={item.key}
                  title={<span lang={language}>{item.text ?? item.shipped}</span>}
                  subtitle={item.text !== null && <span lang={language}>{item.shipped}</span>}
                  onClick={() => setEditing(item)}
                />
              ))}
            </Section>
          ),
      )}
      {editing && <TextSheet language={language} item={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
