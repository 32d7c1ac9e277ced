import { useMutation } from '@tanstack/react-query';
import { findTimeZone } from '@tillroll/shared';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { api, isRefusal } from '../../api/client.ts';
import { languageName } from '../../i18n.ts';
import { goBack } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { Choice } from '../../ui/choices.tsx';
import { MainButton } from '../../ui/chrome.ts';
import { SearchField } from '../../ui/fields.tsx';
import { Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Placeholder } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Save } from './form.tsx';
import { type FormProps, refreshSettings } from './queries.ts';

const mostShown = 12;

interface LongListProps {
  label: string;
  footer: string;
  /** Shown until something is searched for. */
  likely: string[];
  options: string[];
  describe: (option: string) => { title: string; subtitle: string };
  /** An option that is known by another name than the list has. */
  find?: (typed: string) => string | undefined;
  value: string | null;
  onChange: (option: string) => void;
}

function LongList({ label, footer, likely, options, describe, find, value, onChange }: LongListProps) {
  const { t } = useOfficeTexts();
  const [typed, setTyped] = useState('');
  const [wanted, found] = [typed.trim().toLowerCase(), find?.(typed)];
  const fits = (option: string) => Object.values(describe(option)).some((text) => text.toLowerCase().includes(wanted));
  const shown = [
    ...new Set(wanted ? [...likely, ...options] : [...likely, ...(value ? [value] : [])])
      .values()
      .filter((one) => one === found || fits(one))
      .take(mostShown),
  ];
  return (
    <>
      <SearchField label={t('office-setup:search')} value={typed} onChange={setTyped} />
      {shown.length === 0 ? (
        <Placeholder icon={SearchX} title={t('office-setup:notFound')} />
      ) : (
        <Section role="radiogroup" label={label} footer={footer}>
          {shown.map((one) => (
            <Choice key={one} group={label} {...describe(one)} checked={one === value} onChange={() => onChange(one)} />
          ))}
        </Section>
      )}
    </>
  );
}

export function CurrencyForm({ settings }: FormProps) {
  const { t, language } = useOfficeTexts();
  const [currency, setCurrency] = useState(settings.currency);
  const names = new Intl.DisplayNames(language, { type: 'currency' });
  const save = useMutation({
    async mutationFn(currency: string) {
      const put = (relabel: boolean) => api.staff.currency.$put({ json: { currency, relabel } });
      return put(false).catch(async (error) => {
        if (!(isRefusal(error) && error.code === 'currency_in_use')) throw error;
        const buttons = { yes: t('office-setup:currency.relabel', { currency }), no: t('office-setup:keep') };
        return (await confirm(error.message, buttons)) && put(true);
      });
    },
    onSuccess: (changed) => changed && refreshSettings().then(goBack),
  });
  return (
    <>
      <LongList
        label={t('office-setup:topics.currency')}
        footer={t('office-setup:currency.footer')}
        likely={[settings.currency ?? 'USD', 'USD', 'EUR', 'GBP']}
        options={Intl.supportedValuesOf('currency')}
        describe={(code) => ({ title: code, subtitle: names.of(code) ?? code })}
        value={currency}
        onChange={setCurrency}
      />
      <MainButton
        text={t('office-setup:save')}
        disabled={!currency}
        busy={save.isPending}
        onClick={() => currency && save.mutate(currency)}
      />
    </>
  );
}

export function TimeZoneForm({ settings }: FormProps) {
  const { t } = useOfficeTexts();
  const [timezone, setTimezone] = useState(settings.timezone);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  function describe(zone: string) {
    const city = zone.replace(/.*\//, '').replaceAll('_', ' ');
    return { title: city, subtitle: zone === here ? t('office-setup:timezone.here') : zone };
  }
  return (
    <>
      <LongList
        label={t('office-setup:topics.timezone')}
        footer={t('office-setup:timezone.footer')}
        likely={[settings.timezone, here, 'UTC']}
        options={Intl.supportedValuesOf('timeZone')}
        describe={describe}
        find={findTimeZone}
        value={timezone}
        onChange={setTimezone}
      />
      <Save change={{ timezone }} />
    </>
  );
}

export function LanguagesForm({ settings }: FormProps) {
  const { t, language: reader } = useOfficeTexts();
  const [languages, setLanguages] = useState(settings.languages);
  const [preferred, setPreferred] = useState(settings.language);
  const language = languages.includes(preferred) ? preferred : languages[0];
  return (
    <>
      <Section title={t('office-setup:languages.offered')} footer={t('office-setup:languages.offeredText')}>
        {settings.knownLanguages.map((code) => (
          <Switch
            key={code}
            title={languageName(code, reader)}
            checked={languages.includes(code)}
            disabled={languages.length === 1 && languages[0] === code}
            onChange={(on) => setLanguages(on ? [...languages, code] : languages.filter((other) => other !== code))}
          />
        ))}
      </Section>
      <Section
        role="radiogroup"
        title={t('office-setup:languages.default')}
        footer={t('office-setup:languages.defaultText')}
      >
        {languages.map((code) => (
          <Choice
            key={code}
            group="default"
            title={languageName(code, reader)}
            checked={code === language}
            onChange={() => setPreferred(code)}
          />
        ))}
      </Section>
      <Save change={{ languages, language }} />
    </>
  );
}
