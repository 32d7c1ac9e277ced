import { parseAmount } from '@tillroll/shared';
import { button } from '../../chat/buttons.ts';
import { fingerprint } from '../../chat/taps.ts';
import { dotted, lines } from '../../chat/text.ts';
import { switchButton } from './payments.ts';
import type { Step } from './step.ts';

export const receiving: Step = {
  draw(talk, settings) {
    const { t, money } = talk;
    const { zones, currency } = settings;
    const described = zones.map(({ name, fee, minimum, postcodes }) =>
      dotted(
        `🚲 ${name}`,
        currency && money(fee, currency),
        currency && minimum > 0 && t('setup.minimum', { amount: money(minimum, currency) }),
        postcodes?.join(', '),
      ),
    );
    return {
      now: zones.length > 0 ? lines(...described) : t('setup.noDelivery'),
      buttons: [
        [switchButton(t('common:fulfilment.pickup'), 'pickup', settings)],
        ...zones.map(({ id, name }) => [button(t('setup.removeZone', { name }), 'unzone', id)]),
        [button(t('setup.addZone'), 'setup', currency ? 'zone' : 'currency')],
      ],
    };
  },
};

/** `Name; fee; minimum; postcodes`. A name that is sent again changes its zone, so a repeat adds nothing. */
export const zone: Step = {
  draw: () => ({}),
  read(typed, { zones, currency }) {
    const [name, typedFee = '', typedMinimum, codes, ...more] = typed.split(/[;؛\n]/).map((part) => part.trim());
    if (!name || !currency || more.length > 0) return undefined;
    const [fee, minimum] = [typedFee, typedMinimum || '0'].map((amount) => parseAmount(amount, currency));
    if (fee === undefined || minimum === undefined) return undefined;
    const postcodes = codes?.split(/\s*[,،]\s*/).filter(Boolean);
    const before = zones.find((other) => other.name === name);
    const changed = { id: fingerprint(name), freeFrom: null, ...before, name, fee, minimum, postcodes };
    return { zones: before ? zones.with(zones.indexOf(before), changed) : [...zones, changed] };
  },
};
