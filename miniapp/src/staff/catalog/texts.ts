import type texts from '@tillroll/locales/en/office-catalog.json';
import { useTranslation } from 'react-i18next';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-catalog': typeof texts;
  }
}

/** `t` reads this area's keys without their namespace. */
export const useCatalogTexts = () => ({ ...useOfficeTexts('office-catalog'), t: useTranslation('office-catalog').t });
