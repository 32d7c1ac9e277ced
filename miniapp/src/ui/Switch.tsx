import { type Checkable, CheckCell } from './CheckCell.tsx';
import './switch.css';

/** A cell that turns something on or off. */
export function Switch(props: Checkable) {
  const input = { type: 'checkbox', className: 'switch', role: 'switch', 'aria-checked': props.checked };
  return <CheckCell {...props} className="cell" input={input} />;
}
