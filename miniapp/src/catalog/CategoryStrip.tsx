import { useTexts } from '../i18n.ts';
import { Picker } from '../ui/choices.tsx';

interface Props {
  categories: string[];
  /** Empty for all of them. */
  value: string;
  onChange: (category: string) => void;
}

export function CategoryStrip({ categories, ...picked }: Props) {
  const { t } = useTexts();
  const options = ['', ...categories].map((value) => ({ value, text: value || t('app:catalog.all') }));
  return <Picker look="strip" label={t('app:catalog.categories')} options={options} {...picked} />;
}
