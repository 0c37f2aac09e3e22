interface Props<T extends string> {
  label: string;
  /** Each value with its words. */
  options: Record<T, string>;
  value: T;
  onChange(value: T): void;
}

/** A choice among a few views. */
export function Switch<T extends string>({ label, options, value, onChange }: Props<T>) {
  return (
    <fieldset className="switch" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button
          key={option}
          type="button"
          className="switch-option"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
