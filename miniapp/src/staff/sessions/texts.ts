import type texts from '@tillroll/locales/en/office-sessions.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-sessions': typeof texts;
  }
}

export const useSessionTexts = () => useOfficeTexts('office-sessions');
