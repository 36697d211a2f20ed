// The browser's own controls: they cost no script, and phones have their own pickers for them.
import { type ReactNode, useId } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  /** Leaves the label to screen readers, for toolbars. */
  hideLabel?: boolean;
}

export function Select<Value extends string>({
  label,
  value,
  onChange,
  options,
  hideLabel,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Two or three choices side by side. */
export function Segmented<Value extends string>({
  label,
  value,
  onChange,
  options,
  hideLabel,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </span>
      <div className="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step: number;
  /** The value as it is shown and spoken. */
  text?: string;
}

export function Slider({ label, value, onChange, text = String(value), ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      <span aria-hidden="true">{text}</span>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}
