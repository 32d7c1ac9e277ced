import type texts from '@tillroll/locales/en/office-messages.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-messages': typeof texts;
  }
}

export const useMessageTexts = () => useOfficeTexts('office-messages');
