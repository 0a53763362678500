import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Switch({ label, note, value, onChange }: Field<boolean> & { note?: string }): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        class="switch"
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** One of a few, side by side. Each option is its value and its name. */
export function Choice<T>(props: Field<T> & { options: [T, string][] }): JSX.Element {
  const { label, value, options, onChange } = props;
  const group = useId();
  return (
    <div class="field wraps" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{label}</span>
      <div class="choice">
        {options.map(([option, name]) => (
          <label key={name} class={option === value ? 'chosen' : ''}>
            <input
              class="cover"
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Slider({ label, value, max, onChange }: Field<number> & { max: number }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="range"
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
