import { useId } from 'react';
import { vibrate } from '../telegram.ts';
import { type Checkable, CheckCell } from './CheckCell.tsx';
import './choices.css';

/** Choices of one group are radio buttons. One with no group is a checkbox. */
export function Choice({ group, ...props }: Checkable & { group?: string }) {
  return <CheckCell {...props} className="cell choice" input={{ type: group ? 'radio' : 'checkbox', name: group }} />;
}

interface PickerProps<Value> {
  label: string;
  /** `tabs` share one track. `chips` wrap, and a `strip` of them scrolls sideways. */
  look: 'tabs' | 'chips' | 'strip';
  /** A struck option can still be picked, to see why. */
  options: { value: Value; text: string; struck?: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** One of a few short options, side by side. */
export function Picker<Value extends string>({ label, look, options, value, onChange }: PickerProps<Value>) {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label} className={`picker ${look}`}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={group}
            aria-description={option.struck}
            checked={option.value === value}
            onChange={({ target }) => {
              vibrate('selection');
              target.scrollIntoView({ block: 'nearest', inline: 'center' });
              onChange(option.value);
            }}
          />
          {option.struck ? <s>{option.text}</s> : option.text}
        </label>
      ))}
    </div>
  );
}
