import type { FlatNamespace } from 'i18next';
import { useTranslation } from 'react-i18next';
import { addTexts, useTexts } from '../i18n.ts';

// Awaited here, so that no screen which imports this file is drawn before its texts have come.
await addTexts(import.meta.glob<string>('../../../locales/*/office-*.json', { query: '?raw', import: 'default' }));

/**
 * `useTexts` for one area of the back office, whose keys read `office-<area>:key`.
 * The area declares their type in a `texts.ts` of its own, as `office/texts.ts` does.
 */
export function useOfficeTexts<Area extends Extract<FlatNamespace, `office-${string}`>>(area: Area) {
  const { t } = useTranslation(['common', 'app', area] as const);
  return { ...useTexts(), t };
}
