import type texts from '@tillroll/locales/en/office-imports.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-imports': typeof texts;
  }
}

export function useImportTexts() {
  const texts = useOfficeTexts('office-imports');
  return { ...texts, number: (value: number) => value.toLocaleString(texts.language) };
}
