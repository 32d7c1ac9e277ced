import { useShop } from '../api/session.ts';
import { useTexts } from '../i18n.ts';
import { languageName } from '../shell/LanguageSheet.tsx';
import { Picker } from '../ui/choices.tsx';

/** Picks one of the shop's languages to write in. */
export function LanguageStrip(picked: { value: string; onChange: (language: string) => void }) {
  const { t, language: reader } = useTexts();
  const options = useShop().languages.map((value) => ({ value, text: languageName(value, reader) }));
  return <Picker look="strip" label={t('app:language.title')} options={options} {...picked} />;
}
