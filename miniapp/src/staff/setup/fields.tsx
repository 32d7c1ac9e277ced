import { parseAmount, toDecimal } from '@tillroll/shared';
import { useState } from 'react';
import { Field } from '../../ui/fields.tsx';
import { useOfficeTexts } from '../texts.ts';
import { isWithin, readCount, readRate, showRate } from '../typed.ts';

interface Bound<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A text that may be left out. */
export function TextField({
  value,
  onChange,
  ...field
}: Bound<string | null> & { maxLength: number; multiline?: boolean }) {
  const [typed, setTyped] = useState(value ?? '');
  function change(text: string) {
    setTyped(text);
    onChange(text.trim() || null);
  }
  return <Field {...field} value={typed} onChange={change} />;
}

/** With `blank`, which says what it means, the field may be empty. What cannot be read is `NaN`. */
type Numeric = (Bound<number> & { blank?: undefined }) | (Bound<number | null> & { blank: string });

interface Notation {
  inputMode: 'numeric' | 'decimal';
  format: (value: number) => string;
  parse: (typed: string) => number | null | undefined;
  error: string;
}

function NumericField({ field, inputMode, format, parse, error }: Notation & { field: Numeric }) {
  const { label, value, blank } = field;
  const [typed, setTyped] = useState(value === null || Number.isNaN(value) ? '' : format(value));
  function change(text: string) {
    setTyped(text);
    if (field.blank !== undefined && !text.trim()) field.onChange(null);
    else field.onChange(parse(text.trim()) ?? Number.NaN);
  }
  return (
    <Field
      {...{ label, inputMode }}
      placeholder={blank}
      value={typed}
      error={Number.isNaN(value) ? error : undefined}
      onChange={change}
    />
  );
}

export function CountField(field: Numeric & { min: number; max: number }) {
  const { t } = useOfficeTexts();
  const { min, max } = field;
  const parse = (typed: string) => (isWithin(readCount(typed), min, max) ? Number(readCount(typed)) : undefined);
  const error = t('office-setup:unread.count', { min, max });
  return <NumericField {...{ field, parse, error }} inputMode="numeric" format={String} />;
}

export function MoneyField(field: Numeric & { currency: string }) {
  const { t } = useOfficeTexts();
  const { currency } = field;
  return (
    <NumericField
      field={{ ...field, label: `${field.label}, ${currency}` }}
      inputMode="decimal"
      format={(amount) => toDecimal(amount, currency)}
      parse={(typed) => parseAmount(typed, currency)}
      error={t('office-setup:unread.amount', { example: toDecimal(250, currency) })}
    />
  );
}

export function RateField(field: Numeric) {
  const { t } = useOfficeTexts();
  const error = t('office-setup:unread.rate');
  return <NumericField {...{ field, error }} inputMode="decimal" format={showRate} parse={readRate} />;
}
