import { useQuery } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { HoursForm } from './HoursForm.tsx';
import { PaymentsForm } from './PaymentsForm.tsx';
import { PrintingForm } from './PrintingForm.tsx';
import {
  LegalForm,
  LimitsForm,
  ModelForm,
  NameForm,
  PreparationForm,
  RetentionForm,
  TaxForm,
  TermsForm,
} from './plain-forms.tsx';
import { type FormProps, settingsQuery, type Topic } from './queries.ts';
import { ReceivingForm } from './ReceivingForm.tsx';
import { CurrencyForm, LanguagesForm, TimeZoneForm } from './regional-forms.tsx';
import './setup.css';

const forms: Record<Topic, ComponentType<FormProps>> = {
  name: NameForm,
  currency: CurrencyForm,
  timezone: TimeZoneForm,
  legal: LegalForm,
  languages: LanguagesForm,
  terms: TermsForm,
  tax: TaxForm,
  hours: HoursForm,
  preparation: PreparationForm,
  receiving: ReceivingForm,
  payments: PaymentsForm,
  printing: PrintingForm,
  limits: LimitsForm,
  retention: RetentionForm,
  model: ModelForm,
};

export function SettingPage({ topic }: { topic: Topic }) {
  const { t } = useOfficeTexts();
  const query = useQuery(settingsQuery);
  const Form = forms[topic];
  return (
    <Page title={t(`office-setup:topics.${topic}`)}>
      {query.data ? <Form settings={query.data} /> : <Waiting query={query} />}
    </Page>
  );
}
