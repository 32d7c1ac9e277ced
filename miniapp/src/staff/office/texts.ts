import type texts from '@tillroll/locales/en/office-home.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-home': typeof texts;
  }
}

export const useHomeTexts = () => useOfficeTexts('office-home');
