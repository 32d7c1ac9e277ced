import type texts from '@tillroll/locales/en/office-backups.json';
import { useOfficeTexts } from '../texts.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-backups': typeof texts;
  }
}

export const useBackupTexts = () => useOfficeTexts('office-backups');
