import type texts from '@tillroll/locales/en/office-people.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-people': typeof texts;
  }
}

export const usePeopleTexts = () => useOfficeTexts('office-people');
