import { findTimeZone, latinDigits } from '@tillroll/shared';
import { button, grid } from '../../chat/buttons.ts';
import type { Taps } from '../../chat/taps.ts';
import { clip, styled } from '../../chat/text.ts';
import { formatHours, parseHours } from './hours.ts';
import { keys, payments } from './payments.ts';
import { receiving, zone } from './receiving.ts';
import { none, type Step } from './step.ts';

export type StepName = Taps['setup'][0];

const longestQuote = 300;

const choices = (step: StepName, answers: string[]) => grid(answers.map((word) => button(word, 'answer', step, word)));

const optionalText = (name: 'legalName' | 'address' | 'taxId' | 'contact' | 'terms' | 'transfer'): Step => ({
  draw: (_, { [name]: text }) => ({ now: text && clip(styled(text), longestQuote) }),
  read: (typed) => ({ [name]: typed === none ? null : typed }),
});

export const steps: Record<StepName, Step> = {
  name: { draw: (_, { name }) => ({ now: name }), read: (name) => ({ name }) },
  // It has a route of its own, and may need confirming.
  currency: {
    draw: (_, { currency }) => ({ now: currency, buttons: choices('currency', ['USD', 'EUR', 'GBP']) }),
  },
  timezone: {
    draw: (_, { timezone }) => ({ now: timezone }),
    read(typed) {
      const timezone = findTimeZone(typed);
      return timezone ? { timezone } : undefined;
    },
  },
  legalName: optionalText('legalName'),
  address: optionalText('address'),
  taxId: optionalText('taxId'),
  contact: optionalText('contact'),
  terms: optionalText('terms'),
  hours: {
    draw: ({ t, contact }, { hours }) => ({
      now: hours ? formatHours(hours, contact.language) : t('setup.always'),
      buttons: [[button(t('setup.always'), 'answer', 'hours', none)]],
    }),
    read(typed, _, language) {
      const hours = typed === none ? null : parseHours(typed, language);
      return hours === undefined ? undefined : { hours };
    },
  },
  preparation: {
    draw: (_, { prepMinutes }) => ({ now: String(prepMinutes), buttons: choices('preparation', ['0', '10', '30']) }),
    read: (typed) => (/^\d{1,4}$/.test(latinDigits(typed)) ? { prepMinutes: Number(latinDigits(typed)) } : undefined),
  },
  receiving,
  zone,
  payments,
  keys,
  transfer: optionalText('transfer'),
};

/** The order in which a new owner is asked. */
export const tour: StepName[] = [
  ...(['name', 'currency', 'timezone', 'legalName', 'address', 'taxId', 'contact', 'terms'] as const),
  ...(['hours', 'preparation', 'receiving', 'payments'] as const),
];

/** The other steps are side trips, which lead back to where they began. */
const origins: Partial<Record<StepName, StepName>> = { zone: 'receiving', keys: 'payments', transfer: 'payments' };

export const stepAfter = (name: StepName) => origins[name] ?? tour[tour.indexOf(name) + 1];
