import type { InferRequestType, InferResponseType } from 'hono/client';
import type { Rows } from '../../chat/buttons.ts';
import type { Talk } from '../../chat/talk.ts';
import type { Text } from '../../chat/text.ts';

type SettingsApi = Talk['api']['staff']['settings'];

export type Settings = InferResponseType<SettingsApi['$get']>;
export type Change = InferRequestType<SettingsApi['$patch']>['json'];

/** One question of the set-up. */
export interface Step {
  /** How things stand, and any buttons that answer the question. */
  draw(talk: Talk, settings: Settings): { now?: Text | null; buttons?: Rows };
  /** What a typed answer, or a button's word, changes. Nothing if it cannot be read. */
  read?(typed: string, settings: Settings, language: string): Change | undefined;
}

/** The answer that empties a setting. */
export const none = '-';
