import type { JSX } from 'preact';

/** A number set in groups of three by spacing alone, so that its text reads the same in every locale. */
export function Digits({ value }: { value: number }): JSX.Element {
  const groups = String(value).split(/\B(?=(?:\d{3})+$)/);
  return (
    <span class="digits">
      {groups.map((group, index) => (
        <span key={index}>{group}</span>
      ))}
    </span>
  );
}
