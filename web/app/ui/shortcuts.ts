import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from '../../board/index.ts';
import { type Action, keyMapOf } from '../settings/keymap.ts';
import { currentSettings } from '../settings/settings.ts';

type Fixed = 'escape' | `ctrl+${string}` | `${number}`;
export type Shortcuts = Partial<Record<Action | Fixed, (isShifted: boolean) => void>>;

/** In a field a key is for typing. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text]');
}

/** Saving works from any field, and the editor's text shares the board's history. */
function worksWhileTyping(name: string, target: EventTarget | null): boolean {
  return name === 'ctrl+s' || (/^ctrl\+[zy]$/.test(name) && !(target instanceof HTMLInputElement));
}

function shortcutFor(name: string, shortcuts: Shortcuts): Shortcuts[Action] {
  const settings = currentSettings();
  const keys = keyMapOf(settings);
  const action = (Object.keys(shortcuts) as Action[]).find((each) => keys[each] === name);
  const isFixed = /^(escape|ctrl\+.+)$/.test(name) || (/^\d$/.test(name) && settings.letterKeys);
  return action ? shortcuts[action] : isFixed ? shortcuts[name as Fixed] : undefined;
}

/** Runs what the key map says, unless a dialog is open `within` that selector. It is heard before the board. */
export function useShortcuts(shortcuts: () => Shortcuts, within = 'body'): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const hasControl = event.ctrlKey || event.metaKey;
      const name = `${hasControl ? 'ctrl+' : ''}${keyName(event)}`;
      const isTaken =
        event.defaultPrevented || (isTyping(event.target) && !worksWhileTyping(name, event.target));
      if (!name || isTaken || event.altKey || document.querySelector(`${within} dialog[open]`)) return;
      const run = shortcutFor(name, latest.current());
      if (run) event.preventDefault();
      if (hasControl || !event.repeat) run?.(event.shiftKey);
    };
    document.addEventListener('keydown', press, true);
    return () => document.removeEventListener('keydown', press, true);
  }, []);
}
