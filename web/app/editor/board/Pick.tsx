import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: string;
  /** Left out for one that does something, and does not stay chosen. */
  isChosen?: boolean;
  class?: string;
  onPick: () => void;
  children: ComponentChildren;
}

/** A picture to choose. */
export function Pick({ label, isChosen, class: more = '', onPick, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`pick ${more}`}
      aria-label={label}
      title={label}
      aria-pressed={isChosen}
      onClick={onPick}
    >
      {children}
    </button>
  );
}
