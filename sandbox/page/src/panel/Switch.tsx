import './switch.css';

export function Switch({ label, on, onFlip }: { label: string; on: boolean; onFlip: () => void }) {
  return (
    <button type="button" className="switch" role="switch" aria-checked={on} onClick={onFlip}>
      {label}
    </button>
  );
}
