import './progress-bar.css';

export const ProgressBar = ({ label, value, max }: { label: string; value: number; max: number }) => (
  <progress className="progress-bar" aria-label={label} value={value} max={max} />
);
