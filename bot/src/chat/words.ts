import { texts } from '@tillroll/locales';
import { createI18n } from '@tillroll/shared';

const i18n = createI18n(texts);

export const translator = (language: string) => i18n.getFixedT(language, ['bot', 'common', 'errors'] as const);

export type Translate = ReturnType<typeof translator>;
