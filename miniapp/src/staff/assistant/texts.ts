import type texts from '@tillroll/locales/en/office-assistant.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-assistant': typeof texts;
  }
}

export const useAssistantTexts = () => useOfficeTexts('office-assistant');
