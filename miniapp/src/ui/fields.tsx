import { Search } from 'lucide-react';
import { type ChangeEvent, type InputHTMLAttributes, useId } from 'react';
import './fields.css';

type Native = InputHTMLAttributes<HTMLInputElement | HTMLTextAreaElement>;

interface Props extends Omit<Native, 'onChange'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  multiline?: boolean;
  /** Takes the focus when its sheet opens. */
  first?: boolean;
}

/** A text field that is a cell of a section. */
export function Field({ label, onChange, error, multiline, first, ...native }: Props) {
  const id = useId();
  const Input = multiline ? 'textarea' : 'input';
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        dir="auto"
        data-first={first || undefined}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value)}
        {...native}
      />
      {error && (
        <p id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function SearchField({ label, value, onChange }: Pick<Props, 'label' | 'value' | 'onChange'>) {
  return (
    <label className="search">
      <Search size={18} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}
