import type texts from '@tillroll/locales/en/office-policy.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-policy': typeof texts;
  }
}

export const usePolicyTexts = () => useOfficeTexts('office-policy');
