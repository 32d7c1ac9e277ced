import { useOfficeTexts } from '../texts.ts';

export function useImportTexts() {
  const texts = useOfficeTexts();
  return { ...texts, number: (value: number) => value.toLocaleString(texts.language) };
}
