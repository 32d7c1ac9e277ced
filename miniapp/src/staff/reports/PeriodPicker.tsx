import { dayOf, namedPeriods, type Period, type PeriodName, periodAround, periodNames } from '@tillroll/shared';
import { useState } from 'react';
import { timeZone } from '../../i18n.ts';
import { Picker } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { useReportTexts } from './texts.ts';

export type Choice = PeriodName | Period;

export function usePeriod(first: Choice) {
  const [choice, choose] = useState(first);
  const named = namedPeriods(dayOf(Date.now(), timeZone.useValue()));
  return { choice, choose, period: typeof choice === 'string' ? named[choice] : choice };
}

interface Props extends ReturnType<typeof usePeriod> {
  names?: readonly PeriodName[];
  /** What can be chosen besides the named periods. */
  other?: 'days' | 'day' | 'none';
}

export function PeriodPicker({ choice, choose, period, names = periodNames, other = 'days' }: Props) {
  const { t } = useReportTexts();
  const options = [
    ...names.map((value) => ({ value, text: t(`reports:period.${value}`) })),
    ...(other === 'none' ? [] : [{ value: 'custom' as const, text: t('office-reports:custom') }]),
  ];
  const { from, to } = period;
  return (
    <>
      <Picker
        label={t('office-reports:period')}
        look="strip"
        options={options}
        value={typeof choice === 'string' ? choice : 'custom'}
        onChange={(name) => choose(name === 'custom' ? period : name)}
      />
      {typeof choice !== 'string' && (
        <div className="cells days">
          {other === 'days' ? (
            <>
              <Day
                label={t('office-reports:from')}
                day={from}
                onPick={(day) => choose(day > to ? periodAround(day, 'day') : { from: day, to })}
              />
              <Day
                label={t('office-reports:to')}
                day={to}
                onPick={(day) => choose(day < from ? periodAround(day, 'day') : { from, to: day })}
              />
            </>
          ) : (
            <Day label={t('reports:day')} day={to} onPick={(day) => choose(periodAround(day, 'day'))} />
          )}
        </div>
      )}
    </>
  );
}

/** A date that is half typed, such as one in the year 20, stays in the field and goes no further. */
function Day({ label, day, onPick }: { label: string; day: string; onPick: (day: string) => void }) {
  const [typed, setTyped] = useState<string>();
  function change(value: string) {
    setTyped(value);
    if (/^2\d{3}-/.test(value)) onPick(value);
  }
  return <Field type="date" label={label} value={typed ?? day} onChange={change} onBlur={() => setTyped(undefined)} />;
}
