import { useMutation } from '@tanstack/react-query';
import { refresh } from '../api/cache.ts';
import { api } from '../api/client.ts';
import { useShop } from '../api/session.ts';
import { languageName, speak, useTexts } from '../i18n.ts';
import { Choice } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';
import { Sheet } from '../ui/Sheet.tsx';

export function LanguageSheet({ onClose }: { onClose: () => void }) {
  const { t, language: current } = useTexts();
  const { languages } = useShop();
  const change = useMutation({
    mutationFn: (language: string) => Promise.all([speak(language), api.me.$patch({ json: { language } })]),
    onMutate: onClose,
    onError: () => speak(current),
    onSettled: () => refresh(),
  });
  return (
    <Sheet title={t('app:language.title')} onClose={onClose}>
      <Section role="radiogroup" label={t('app:language.title')} footer={t('app:language.footer')}>
        {languages.map((language) => (
          <Choice
            key={language}
            group="language"
            title={<span lang={language}>{languageName(language, language)}</span>}
            subtitle={languageName(language, current)}
            checked={language === current}
            onChange={() => change.mutate(language)}
          />
        ))}
      </Section>
    </Sheet>
  );
}
