import { button } from '../../chat/buttons.ts';
import type { Taps } from '../../chat/taps.ts';
import { code, lines, words } from '../../chat/text.ts';
import type { Change, Settings, Step } from './step.ts';

const keyShapes = {
  stripeKey: /\b[sr]k_(?:live|test)_\w+/,
  stripeWebhookSecret: /\bwhsec_[\w+/=]+/,
  providerToken: /\b\d+:(?:LIVE|TEST):[\w:-]+/,
};

export const holdsKey = (typed: string) => Object.values(keyShapes).some((shape) => shape.test(typed));

export const switchButton = (title: string, name: Taps['switch'][0], settings: Settings) =>
  button(`${settings[name] ? '✅' : '⬜'} ${title}`, 'switch', name, settings[name] ? 0 : 1);

/** A method that lacks its key or instructions is not offered, so its button asks for them. */
export const payments: Step = {
  draw({ t }, settings) {
    const { keys, transfer, stripeLive } = settings;
    const lacking = {
      stripe: keys.stripeKey === 'missing' && 'keys',
      telegram: keys.providerToken === 'missing' && 'keys',
      transfer: transfer === null && 'transfer',
    } as const;
    const row = (method: keyof typeof lacking, name: Taps['switch'][0]) => {
      const [title, step] = [t(`common:method.${method}`), lacking[method]];
      return [step ? button(`➕ ${title}`, 'setup', step) : switchButton(title, name, settings)];
    };
    return {
      now: stripeLive === false ? t('setup.testKey') : undefined,
      buttons: [
        row('stripe', 'takeStripe'),
        row('telegram', 'takeTelegram'),
        [switchButton(t('common:method.stars'), 'takeStars', settings)],
        [switchButton(t('common:method.cash'), 'cash', settings)],
        row('transfer', 'takeTransfer'),
        [button(t('setup.titles.keys'), 'setup', 'keys'), button(t('setup.titles.transfer'), 'setup', 'transfer')],
      ],
    };
  },
};

/** A key says by its shape which one it is. */
export const keys: Step = {
  draw({ t }, { keys, stripeWebhook }) {
    const state = (name: keyof typeof keys) => `${t(`setup.keys.${name}`)}: ${t(`setup.sources.${keys[name]}`)}`;
    return {
      now: lines(
        state('stripeKey'),
        stripeWebhook && state('stripeWebhookSecret'),
        state('providerToken'),
        stripeWebhook && words(t('setup.webhook'), code(stripeWebhook.url)),
      ),
    };
  },
  read(typed) {
    const found = Object.entries(keyShapes).map(([name, shape]) => [name, shape.exec(typed)?.[0]]);
    const change: Change = Object.fromEntries(found);
    return holdsKey(typed) ? change : undefined;
  },
};
