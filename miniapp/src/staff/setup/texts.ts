import type texts from '@tillroll/locales/en/office-setup.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-setup': typeof texts;
  }
}

export const useSetupTexts = () => useOfficeTexts('office-setup');
