import type texts from '@tillroll/locales/en/office-wording.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-wording': typeof texts;
  }
}

export const useWordingTexts = () => useOfficeTexts('office-wording');
