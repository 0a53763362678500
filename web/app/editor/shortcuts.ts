import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keys are named as `c`, `shift+c` or `ctrl+z`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

/** In a field a key is for typing, except that Ctrl+S saves from anywhere. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text]');
}

/** Heard before the board and the play screen, which have uses of their own for some of the same keys. */
export function useShortcuts(shortcuts: () => Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      // By position, since some layouts have their digits under Shift.
      const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
      const isShifted = event.shiftKey && /^[a-z]$/.test(key);
      const name = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${isShifted ? 'shift+' : ''}${key}`;
      const isTaken = isTyping(event.target) && !(name === 'ctrl+s' || isUndoInText(name, event.target));
      const isCovered = document.querySelector('.editor dialog[open]');
      const run = event.altKey || isTaken || isCovered ? undefined : latest.current()[name];
      if (run) event.preventDefault();
      run?.();
    };
    document.addEventListener('keydown', press, true);
    return () => document.removeEventListener('keydown', press, true);
  }, []);
}

/** The text and the board share one history. */
function isUndoInText(name: string, target: EventTarget | null): boolean {
  return /^ctrl\+(shift\+)?[zy]$/.test(name) && !(target instanceof HTMLInputElement);
}
