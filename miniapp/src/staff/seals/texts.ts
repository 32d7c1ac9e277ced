import type texts from '@tillroll/locales/en/office-seals.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-seals': typeof texts;
  }
}

export const useSealTexts = () => useOfficeTexts('office-seals');
