import type texts from '@tillroll/locales/en/office-flows.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-flows': typeof texts;
  }
}

export const useFlowTexts = () => useOfficeTexts('office-flows');
