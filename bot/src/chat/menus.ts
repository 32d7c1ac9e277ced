import type { MenuButton } from 'grammy/types';
import type { Translate } from './translator.ts';

const forEveryone = [
  'menu',
  'cart',
  'orders',
  'support',
  'language',
  'terms',
  'privacy',
  'paysupport',
  'help',
] as const;
const forStaff = ['queue', 'products', 'pause', 'reports', 'office', 'setup', 'backups', ...forEveryone] as const;

export type Command = (typeof forStaff)[number] | 'start';

export const commandMenu = (t: Translate, staff = false) =>
  (staff ? forStaff : forEveryone).map((command) => ({ command, description: t(`commands.${command}`) }));

export const appUrl = (publicUrl: string, query = '') => `${publicUrl}/app/${query}`;

export const menuButton = (t: Translate, publicUrl: string | undefined): MenuButton =>
  publicUrl ? { type: 'web_app', text: t('app.menuButton'), web_app: { url: appUrl(publicUrl) } } : { type: 'default' };
