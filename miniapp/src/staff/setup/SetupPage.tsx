import { useQuery } from '@tanstack/react-query';
import { weekdayName, weekdays } from '@tillroll/shared';
import { Archive, Circle, CircleAlert, CircleCheck, ListChecks, Printer, SlidersHorizontal } from 'lucide-react';
import { languageName } from '../../i18n.ts';
import { go } from '../../router.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { showRate } from '../typed.ts';
import { offeredMethods } from './PaymentsForm.tsx';
import { checklistQuery, type Settings, type Step, settingsQuery } from './queries.ts';
import './setup.css';

const marks = {
  done: { icon: CircleCheck, tone: 'success' },
  needed: { icon: CircleAlert, tone: 'warning' },
  open: { icon: Circle, tone: 'muted' },
};

/** How each step stands, in a few words. */
function summaries(settings: Settings, { t, language }: ReturnType<typeof useOfficeTexts>) {
  const { hours, pickup, zones, prepMinutes } = settings;
  const openDays = hours && weekdays.filter((day) => hours.some((period) => period.day === day));
  const methods = offeredMethods(settings);
  return {
    name: settings.name,
    currency: settings.currency,
    timezone: settings.timezone,
    legal: settings.legalName,
    languages: settings.languages.map((code) => languageName(code, language)).join(', '),
    terms: settings.terms,
    tax: settings.taxRate > 0 ? `${showRate(settings.taxRate)}%` : t('office-setup:tax.none'),
    hours: openDays?.map((day) => weekdayName(day, language, 'short')).join(', ') ?? t('office-setup:hours.always'),
    preparation: t('office-setup:preparation.summary', { minutes: prepMinutes }),
    receiving: [...(pickup ? [t('fulfilment.pickup')] : []), ...zones.map(({ name }) => name)].join(', '),
    payments:
      methods.join() === 'stars'
        ? t('office-setup:payments.starsOnly')
        : methods.map((method) => t(`method.${method}`)).join(', '),
    products: t('office-setup:products'),
  } satisfies Record<Step, string | null>;
}

const open = (step: Step) => go(step === 'products' ? { page: 'products' } : { page: 'setting', topic: step });

/** The checklist, which stays the way to every setting once it is complete. */
export function SetupPage() {
  const texts = useOfficeTexts();
  const { t } = texts;
  const [checklist, settings] = [useQuery(checklistQuery), useQuery(settingsQuery)];
  if (!checklist.data || !settings.data) {
    return (
      <Page title={t('office-setup:title')}>
        <Waiting query={checklist.data ? settings : checklist} />
      </Page>
    );
  }
  const { ready, steps } = checklist.data;
  const summary = summaries(settings.data, texts);
  const cells = (needed: boolean) =>
    steps
      .filter(({ required }) => required === needed)
      .map(({ step, done }) => {
        const mark = done ? 'done' : needed ? 'needed' : 'open';
        const { icon: Icon, tone } = marks[mark];
        return (
          <ButtonCell
            key={step}
            before={
              <Icon
                className="cell-icon"
                data-tone={tone}
                size={22}
                role="img"
                aria-label={t(`office-setup:marks.${mark}`)}
              />
            }
            title={t(`office-setup:topics.${step}`)}
            subtitle={<span className="one-line">{summary[step] || t('office-setup:notSet')}</span>}
            onClick={() => open(step)}
          />
        );
      });
  const progress = { done: steps.filter(({ done }) => done).length, all: steps.length };
  return (
    <Page title={t('office-setup:title')}>
      <Section>
        <div className="padded readiness">
          <b>{t(ready ? 'office-setup:ready' : 'office-setup:notReady')}</b>
          <ProgressBar label={t('office-setup:title')} value={progress.done} max={progress.all} />
          <small>{t('office-setup:progress', progress)}</small>
        </div>
      </Section>
      <Section title={t('office-setup:required')}>{cells(true)}</Section>
      <Section title={t('office-setup:advised')}>{cells(false)}</Section>
      <Section>
        <ButtonCell
          icon={Printer}
          title={t('office-setup:topics.printing')}
          onClick={() => go({ page: 'setting', topic: 'printing' })}
        />
        <ButtonCell
          icon={SlidersHorizontal}
          title={t('office-setup:topics.limits')}
          onClick={() => go({ page: 'setting', topic: 'limits' })}
        />
        <ButtonCell
          icon={Archive}
          title={t('office-setup:topics.retention')}
          onClick={() => go({ page: 'setting', topic: 'retention' })}
        />
      </Section>
    </Page>
  );
}

/** Leads an owner back to the checklist for as long as the shop cannot sell. */
export function Unfinished() {
  const { t } = useOfficeTexts();
  const { data } = useQuery(checklistQuery);
  if (!data || data.ready) return null;
  const missing = data.steps.filter(({ done, required }) => required && !done);
  return (
    <Section>
      <ButtonCell
        icon={ListChecks}
        title={t('office-setup:finish')}
        subtitle={missing.map(({ step }) => t(`office-setup:topics.${step}`)).join(', ')}
        onClick={() => go({ page: 'setup' })}
      />
    </Section>
  );
}
