import { Copy } from 'lucide-react';
import { useState } from 'react';
import { methodIcons } from '../../orders/Methods.tsx';
import { copy } from '../../ui/copy.ts';
import { Field } from '../../ui/fields.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Notice } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { TextField } from './fields.tsx';
import { SaveSheet, SettingSwitch, useDraft } from './form.tsx';
import type { FormProps, Settings } from './queries.ts';

type KeyName = 'stripeKey' | 'stripeWebhookSecret' | 'providerToken';

const switches = {
  stripe: 'takeStripe',
  telegram: 'takeTelegram',
  stars: 'takeStars',
  cash: 'cash',
  transfer: 'takeTransfer',
} as const;

/** Whether each method still lacks a key or instructions. */
function lackingIn({ keys, transfer }: Settings) {
  const [stripe, telegram] = [keys.stripeKey === 'missing', keys.providerToken === 'missing'];
  return { stripe, telegram, stars: false, cash: false, transfer: transfer === null };
}

const methods = ['stripe', 'telegram', 'stars', 'cash', 'transfer'] as const;

export const offeredMethods = (settings: Settings) =>
  methods.filter((method) => settings[switches[method]] && !lackingIn(settings)[method]);

export function PaymentsForm({ settings }: FormProps) {
  const { t } = useOfficeTexts();
  const [sheet, setSheet] = useState<KeyName | 'transfer'>();
  const { keys, stripeLive, stripeWebhook } = settings;
  const close = () => setSheet(undefined);
  const method = (name: keyof typeof switches) => (
    <SettingSwitch
      settings={settings}
      name={switches[name]}
      lacking={lackingIn(settings)[name]}
      icon={methodIcons[name]}
      title={t(`method.${name}`)}
    />
  );
  function key(name: KeyName) {
    const title = t(`office-setup:keys.${name}.title`);
    if (keys[name] === 'environment') return <Cell title={title} subtitle={t('office-setup:keys.environment')} />;
    const after = keys[name] === 'stored' ? <Badge tone="success">{t('office-setup:saved')}</Badge> : <Missing />;
    return <ButtonCell title={title} after={after} onClick={() => setSheet(name)} />;
  }
  return (
    <>
      {stripeLive === false && <Notice tone="warning">{t('office-setup:payments.testKey')}</Notice>}
      <Section
        title="Stripe"
        footer={
          stripeWebhook
            ? keys.stripeWebhookSecret === 'missing' && t('office-setup:payments.webhookText')
            : t('office-setup:payments.polled')
        }
      >
        {method('stripe')}
        {key('stripeKey')}
        {stripeWebhook && (
          <>
            {key('stripeWebhookSecret')}
            <ButtonCell
              tone="accent"
              title={t('office-setup:payments.webhook')}
              subtitle={stripeWebhook.url}
              after={<Copy size={18} />}
              onClick={() => copy(stripeWebhook.url)}
            />
            <details className="events">
              <summary>{t('office-setup:payments.events')}</summary>
              <p className="prose">{stripeWebhook.events.join('\n')}</p>
            </details>
          </>
        )}
      </Section>
      <Section title="Telegram" footer={t('office-setup:payments.starsText')}>
        {method('telegram')}
        {key('providerToken')}
        {method('stars')}
      </Section>
      <Section title={t('office-setup:payments.byHand')} footer={t('office-setup:payments.byHandText')}>
        {method('cash')}
        {method('transfer')}
        <ButtonCell
          title={t('office-setup:transfer.title')}
          after={settings.transfer === null && <Missing />}
          onClick={() => setSheet('transfer')}
        />
      </Section>
      {sheet === 'transfer' && <TransferSheet settings={settings} onClose={close} />}
      {sheet && sheet !== 'transfer' && <KeySheet name={sheet} stored={keys[sheet] === 'stored'} onClose={close} />}
    </>
  );
}

function Missing() {
  const { t } = useOfficeTexts();
  return <Badge tone="muted">{t('office-setup:notSet')}</Badge>;
}

function KeySheet({ name, stored, onClose }: { name: KeyName; stored: boolean; onClose: () => void }) {
  const { t } = useOfficeTexts();
  const [typed, setTyped] = useState('');
  return (
    <SaveSheet
      title={t(`office-setup:keys.${name}.title`)}
      change={{ [name]: typed.trim() }}
      valid={typed.trim() !== ''}
      removal={stored ? { change: { [name]: null }, question: t(`office-setup:keys.${name}.remove`) } : undefined}
      onClose={onClose}
    >
      <Section footer={`${t(`office-setup:keys.${name}.text`)} ${t('office-setup:keys.hidden')}`}>
        <Field
          first
          type="password"
          autoComplete="off"
          label={t(stored ? 'office-setup:keys.replace' : 'office-setup:keys.paste')}
          value={typed}
          onChange={setTyped}
        />
      </Section>
    </SaveSheet>
  );
}

function TransferSheet({ settings: { transfer, transferQr }, onClose }: FormProps & { onClose: () => void }) {
  const { t } = useOfficeTexts();
  const { draft, bind } = useDraft({ transfer, transferQr });
  return (
    <SaveSheet title={t('office-setup:transfer.title')} change={draft} onClose={onClose}>
      <Section footer={t('office-setup:transfer.footer')}>
        <TextField label={t('office-setup:transfer.text')} maxLength={1000} multiline {...bind('transfer')} />
        <TextField label={t('office-setup:transfer.qr')} maxLength={600} multiline {...bind('transferQr')} />
      </Section>
    </SaveSheet>
  );
}
