import type { Switch } from '../stripe/switches.ts';
import type { Telegram } from '../telegram/index.ts';

/** One provider's part of the page's fault panel. */
export interface Switchboard {
  switches(): Switch[];
  /** Toggles or runs one switch, and says what happened. */
  flip(id: string): string | Promise<string>;
}

const toggles = [
  ['repeatUpdates', 'Deliver every update twice'],
  ['payTwice', 'Charge each invoice twice'],
  ['losePaymentUpdates', 'Lose the update about a payment'],
] as const;

export function telegramSwitchboard({ faults, chargeback }: Telegram): Switchboard {
  return {
    switches: () => [
      ...toggles.map(([id, label]) => ({ id, label, kind: 'toggle' as const, on: faults[id] })),
      { id: 'rateLimit', label: 'Answer the next three sends with 429', kind: 'action' },
      { id: 'chargeback', label: 'Charge back the last Stars payment', kind: 'action' },
    ],
    flip(id) {
      if (id === 'chargeback') return chargeback() ? 'The Stars were taken back.' : 'There is no Stars payment yet.';
      if (id === 'rateLimit') {
        faults.rateLimitNext = 3;
        return 'Queued for the next sends.';
      }
      const [name, label] = toggles.find(([other]) => other === id) ?? [];
      if (!name) throw new Error(`The Telegram sandbox has no switch named "${id}".`);
      faults[name] = !faults[name];
      return `${label}: ${faults[name] ? 'on' : 'off'}.`;
    },
  };
}
