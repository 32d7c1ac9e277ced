import { action, createSwitchboard, toggle } from '../switchboard.ts';
import type { Telegram } from './index.ts';

/** Telegram's part of the page's fault panel. */
export function telegramSwitchboard({ faults, chargeback }: Telegram) {
  const fault = (id: 'repeatUpdates' | 'payTwice' | 'losePaymentUpdates', label: string) =>
    toggle(
      id,
      label,
      () => faults[id],
      (on) => Object.assign(faults, { [id]: on }),
    );

  return createSwitchboard('Telegram', [
    fault('repeatUpdates', 'Deliver every update twice'),
    fault('payTwice', 'Charge each invoice twice'),
    fault('losePaymentUpdates', 'Lose the update about a payment'),
    action('rateLimit', 'Answer the next three sends with 429', () => {
      faults.rateLimitNext = 3;
      return 'Queued for the next sends.';
    }),
    action('chargeback', 'Charge back the last Stars payment', () =>
      chargeback() ? 'The Stars were taken back.' : 'There is no Stars payment yet.',
    ),
  ]);
}
