interface Props {
  label: string;
  value: string;
  options: { value: string; text: string }[];
  onChange: (value: string) => void;
}

/** One of many options, as a cell of a section. */
export function Select({ label, value, options, onChange }: Props) {
  return (
    <label className="cell session-filter">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
