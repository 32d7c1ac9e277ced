import { type Categories, titleOf } from '@tillroll/shared';
import { useTexts } from '../i18n.ts';
import { Picker } from '../ui/choices.tsx';

interface Props {
  categories: Categories;
  /** Empty for all of them. */
  value: string;
  onChange: (category: string) => void;
}

export function CategoryStrip({ categories, ...picked }: Props) {
  const { t } = useTexts();
  const options = ['', ...categories.items].map((value) => ({
    value,
    text: titleOf(categories, value) || t('app:catalog.all'),
  }));
  return <Picker look="strip" label={t('app:catalog.categories')} options={options} {...picked} />;
}
