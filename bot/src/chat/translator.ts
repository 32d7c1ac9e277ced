import type { Chat } from '@tillroll/server';

export const translator = ({ texts }: Chat, language: string) =>
  texts.i18n(language).getFixedT(language, ['bot', 'common', 'errors', 'reports'] as const);

export type Translate = ReturnType<typeof translator>;
