import type assistant from '@tillroll/locales/en/office-assistant.json';
import type backups from '@tillroll/locales/en/office-backups.json';
import type catalog from '@tillroll/locales/en/office-catalog.json';
import type flows from '@tillroll/locales/en/office-flows.json';
import type home from '@tillroll/locales/en/office-home.json';
import type imports from '@tillroll/locales/en/office-imports.json';
import type messages from '@tillroll/locales/en/office-messages.json';
import type orders from '@tillroll/locales/en/office-orders.json';
import type people from '@tillroll/locales/en/office-people.json';
import type policy from '@tillroll/locales/en/office-policy.json';
import type reports from '@tillroll/locales/en/office-reports.json';
import type seals from '@tillroll/locales/en/office-seals.json';
import type sessions from '@tillroll/locales/en/office-sessions.json';
import type setup from '@tillroll/locales/en/office-setup.json';
import type wording from '@tillroll/locales/en/office-wording.json';
import type { FlatNamespace } from 'i18next';
import { useTranslation } from 'react-i18next';
import { addTexts, useTexts } from '../i18n.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'office-assistant': typeof assistant;
    'office-backups': typeof backups;
    'office-catalog': typeof catalog;
    'office-flows': typeof flows;
    'office-home': typeof home;
    'office-imports': typeof imports;
    'office-messages': typeof messages;
    'office-orders': typeof orders;
    'office-people': typeof people;
    'office-policy': typeof policy;
    'office-reports': typeof reports;
    'office-seals': typeof seals;
    'office-sessions': typeof sessions;
    'office-setup': typeof setup;
    'office-wording': typeof wording;
  }
}

type Namespaces = readonly ['common', 'app', ...Extract<FlatNamespace, `office-${string}`>[]];

// Awaited here, so that no screen which imports this file is drawn before its texts have come.
await addTexts(import.meta.glob<string>('../../../locales/*/office-*.json', { query: '?raw', import: 'default' }));

/** `useTexts` with the back office's keys too, which read `office-<area>:key`. */
export const useOfficeTexts = () => ({ ...useTexts(), t: useTranslation<Namespaces>(['common', 'app']).t });
