import type texts from '@tillroll/locales/en/office-orders.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-orders': typeof texts;
  }
}

export const useOrderTexts = () => useOfficeTexts('office-orders');
