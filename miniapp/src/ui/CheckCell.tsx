import type { ComponentProps } from 'react';
import { vibrate } from '../telegram.ts';
import { CellBody, type CellContent } from './list.tsx';

export interface Checkable extends CellContent {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

interface Props extends Checkable {
  className: string;
  input: ComponentProps<'input'>;
}

/** A cell that is the label of the input at its end. */
export function CheckCell({ className, input, checked, disabled, onChange, ...content }: Props) {
  return (
    <label className={className}>
      <CellBody {...content} />
      <input
        {...input}
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => {
          vibrate('selection');
          onChange(target.checked);
        }}
      />
    </label>
  );
}
