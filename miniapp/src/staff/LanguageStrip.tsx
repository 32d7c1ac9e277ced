import { useShop } from '../api/session.ts';
import { languageName, useTexts } from '../i18n.ts';
import { Picker } from '../ui/choices.tsx';

/** Picks one of the shop's languages to write in. The reader's own comes first. */
export function LanguageStrip(picked: { value: string; onChange: (language: string) => void }) {
  const { t, language: reader } = useTexts();
  const all = new Set([reader, ...useShop().languages]);
  const options = [...all].map((value) => ({ value, text: languageName(value, reader) }));
  return <Picker look="strip" label={t('app:language.title')} options={options} {...picked} />;
}
