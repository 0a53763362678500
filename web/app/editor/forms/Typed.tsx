import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  isNumber?: boolean;
  isFaulty?: boolean;
  autofocus?: boolean;
  /** For a value that means nothing until it is whole: it is sent on Enter, or when the field is left. */
  waits?: boolean;
  /** `gesture` is the same from when the field takes the focus until it loses it. */
  onChange: (text: string, gesture: unknown) => void;
}

/** A text field that shows what is being typed, and not the tidied value that comes back. */
export function Typed({ label, value, isNumber, isFaulty, waits, onChange, ...plain }: Props): JSX.Element {
  const [typing, setTyping] = useState<{ text: string; gesture: object }>();
  return (
    <label class="entry">
      <span>{label}</span>
      <input
        type="text"
        inputMode={isNumber ? 'numeric' : 'text'}
        autocomplete="off"
        {...plain}
        aria-invalid={isFaulty}
        value={typing?.text ?? value}
        onInput={({ currentTarget }) => {
          const gesture = typing?.gesture ?? {};
          setTyping({ text: currentTarget.value, gesture });
          if (!waits) onChange(currentTarget.value, gesture);
        }}
        onChange={({ currentTarget }) => waits && onChange(currentTarget.value, undefined)}
        onBlur={() => setTyping(undefined)}
      />
    </label>
  );
}
