import { vibrate } from '../telegram.ts';
import { CellBody, type CellContent } from './list.tsx';
import './switch.css';

interface Props extends CellContent {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A cell that turns something on or off. */
export function Switch({ checked, disabled, onChange, ...content }: Props) {
  return (
    <label className="cell">
      <CellBody {...content} />
      <input
        type="checkbox"
        className="switch"
        role="switch"
        aria-checked={checked}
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
