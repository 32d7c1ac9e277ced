import { refresh } from '../api/cache.ts';
import { i18n } from '../i18n.ts';
import { openInvoice } from '../telegram.ts';
import { toast } from '../ui/Toast.tsx';

/** Whatever the client says of an invoice only prompts another look at the order. */
export async function payInTelegram(order: string, link: string) {
  try {
    if (await openInvoice(link)) await refresh('order', order);
  } catch {
    toast(i18n.t('app:order.invoiceFailed'), 'error');
  }
}
