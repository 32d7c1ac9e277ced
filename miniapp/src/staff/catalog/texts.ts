import { useTranslation } from 'react-i18next';
import { useOfficeTexts } from '../texts.ts';

/** `t` reads this area's keys without their namespace. */
export const useCatalogTexts = () => ({ ...useOfficeTexts(), t: useTranslation('office-catalog').t });
