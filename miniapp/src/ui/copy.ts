import { i18n } from '../i18n.ts';
import { copyText } from '../telegram.ts';
import { toast } from './Toast.tsx';

export async function copy(text: string) {
  await copyText(text);
  toast(i18n.t('app:copied'));
}
