import type { JSX } from 'preact';
import { Switch } from '../../ui/fields.tsx';
import type { DraftHistory } from '../DraftHistory.ts';
import type { Field } from '../studio.ts';
import { Typed } from './Typed.tsx';

export function Control({ draft, field }: { draft: DraftHistory; field: Field }): JSX.Element {
  const { key, label, value, control, choices, placeholder, is_faulty: isFaulty } = field;
  const set = (text: string, gesture?: unknown): void =>
    void draft.edit({ type: 'set', key, value: text }, gesture);
  if (control === 'text' || control === 'number') {
    return (
      <Typed {...{ label, value, placeholder, isFaulty }} isNumber={control === 'number'} onChange={set} />
    );
  }
  if (control === 'switch') {
    return <Switch label={label} value={value === 'true'} onChange={(isOn) => set(String(isOn))} />;
  }
  if (control === 'words') {
    const chosen = value.split(' ');
    const toggle = (word: string, isOn: boolean): void => {
      const words = choices.map((choice) => choice.value);
      set(words.filter((each) => (each === word ? isOn : chosen.includes(each))).join(' '));
    };
    return (
      <fieldset class="words">
        <legend>{label}</legend>
        {choices.map(({ value: word, label: name }) => (
          <Switch
            key={word}
            label={name}
            value={chosen.includes(word)}
            onChange={(isOn) => toggle(word, isOn)}
          />
        ))}
      </fieldset>
    );
  }
  return (
    <label class="entry">
      <span>{label}</span>
      <select value={value} aria-invalid={isFaulty} onChange={(event) => set(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
