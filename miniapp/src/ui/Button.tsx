import { LoaderCircle, type LucideIcon, Minus, Plus } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTexts } from '../i18n.ts';
import { vibrate } from '../telegram.ts';
import './buttons.css';

type Native = ComponentProps<'button'>;

export function Button({ quiet, busy, disabled, children, ...button }: Native & { quiet?: boolean; busy?: boolean }) {
  return (
    <button
      type="button"
      className={quiet ? 'button quiet' : 'button'}
      aria-busy={busy}
      disabled={disabled || busy}
      {...button}
    >
      {busy && <LoaderCircle className="spinning" size={18} />}
      {children}
    </button>
  );
}

export function IconButton({ icon: Icon, label, ...button }: Native & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="icon-button" aria-label={label} {...button}>
      <Icon size={20} />
    </button>
  );
}

interface StepperProps {
  /** What is being counted, for the buttons' names. */
  name: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ name, value, min = 0, max, onChange }: StepperProps) {
  const { t, digits } = useTexts();
  function step(by: number) {
    vibrate('selection');
    onChange(value + by);
  }
  return (
    <span className="stepper">
      <IconButton icon={Minus} label={t('app:fewer', { name })} disabled={value <= min} onClick={() => step(-1)} />
      <output aria-label={t('app:quantityOf', { name })}>{digits(value)}</output>
      <IconButton icon={Plus} label={t('app:more', { name })} disabled={value >= max} onClick={() => step(1)} />
    </span>
  );
}
