import { weekdayName, weekdays } from '@tillroll/shared';
import { Copy, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Save } from './form.tsx';
import type { FormProps, Settings } from './queries.ts';

type Period = NonNullable<Settings['hours']>[number];

const mostADay = 4;
const usualDay = (day: number) => ({ day, opens: '09:00', closes: '18:00' });

export function HoursForm({ settings }: FormProps) {
  const { t } = useOfficeTexts();
  const [always, setAlways] = useState(settings.hours === null);
  const [hours, setHours] = useState(settings.hours ?? weekdays.map(usualDay));
  const on = (day: number) => hours.filter((period) => period.day === day);
  const copyMonday = () => setHours(weekdays.flatMap((day) => on(1).map((period) => ({ ...period, day }))));
  return (
    <>
      <Section footer={t('office-setup:hours.footer', { timezone: settings.timezone })}>
        <Switch title={t('office-setup:hours.always')} checked={always} onChange={setAlways} />
      </Section>
      {!always && (
        <Section footer={t('office-setup:hours.overnight')}>
          {weekdays.map((day) => (
            <Day
              key={day}
              day={day}
              periods={on(day)}
              onChange={(periods) => setHours(weekdays.flatMap((other) => (other === day ? periods : on(other))))}
            />
          ))}
          <ButtonCell tone="accent" icon={Copy} title={t('office-setup:hours.copy')} onClick={copyMonday} />
        </Section>
      )}
      <Save
        change={{ hours: always ? null : hours }}
        valid={always || hours.every(({ opens, closes }) => opens && closes)}
      />
    </>
  );
}

function Day({ day, periods, onChange }: { day: number; periods: Period[]; onChange: (periods: Period[]) => void }) {
  const { t, language } = useOfficeTexts();
  const name = weekdayName(day, language);
  const time = (period: Period, at: number, end: 'opens' | 'closes') => (
    <input
      type="time"
      required
      aria-label={t(`office-setup:hours.${end}`, { day: name })}
      value={period[end]}
      onChange={({ target }) => onChange(periods.with(at, { ...period, [end]: target.value }))}
    />
  );
  return (
    <div className="day">
      <Switch
        title={name}
        after={periods.length === 0 && t('office-setup:hours.closed')}
        checked={periods.length > 0}
        onChange={(open) => onChange(open ? [usualDay(day)] : [])}
      />
      {periods.map((period, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a period is known only by its place
        <div key={at} className="period">
          {time(period, at, 'opens')}–{time(period, at, 'closes')}
          {at > 0 ? (
            <IconButton
              icon={X}
              label={t('office-setup:hours.remove', { day: name })}
              onClick={() => onChange(periods.toSpliced(at, 1))}
            />
          ) : (
            <IconButton
              icon={Plus}
              label={t('office-setup:hours.add', { day: name })}
              disabled={periods.length >= mostADay}
              onClick={() => onChange([...periods, { day, opens: '19:00', closes: '22:00' }])}
            />
          )}
        </div>
      ))}
    </div>
  );
}
