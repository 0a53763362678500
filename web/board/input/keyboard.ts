import type { Key } from '../engine.ts';
import { type Controls, cellOf, type Source } from './controls.ts';

const ON_GRID: Record<string, Key> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
  a: 'left',
  d: 'right',
  w: 'up',
  s: 'down',
  enter: 'select',
  ' ': 'select',
  escape: 'cancel',
};
const IN_BOTTLE: Record<string, Key> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'turnRight',
  arrowdown: 'down',
  a: 'left',
  d: 'right',
  w: 'turnRight',
  s: 'down',
  z: 'turnLeft',
  x: 'turnRight',
  enter: 'drop',
  ' ': 'drop',
};
const LINES: Record<string, 'row' | 'column'> = { r: 'row', c: 'column' };

/** The key's own letter, or on a layout without Latin letters the one that its place has on a US keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

export function listenToKeyboard(controls: Controls): Source {
  const { root, signal } = controls;
  const held = new Map<string, Key>();
  const lift = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    if (key && ![...held.values()].includes(key)) controls.send((stage) => stage.key(key, false));
  };
  const release = (): void => {
    for (const code of held.keys()) lift(code);
  };

  const press = (event: KeyboardEvent): void => {
    const view = controls.view();
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const line = LINES[nameOf(event)];
    const key = (view.mode === 'capsule' ? IN_BOTTLE : ON_GRID)[nameOf(event)];
    // With nothing to put down, Escape belongs to the page.
    if (!line && (!key || (key === 'cancel' && !view.selected))) return;
    event.preventDefault();
    event.stopPropagation();
    controls.showCursor(true);
    if (line) controls.read(line);
    // A capsule repeats by the rules' own timing, and a held Enter should select only once.
    if (!key || (event.repeat && (view.mode === 'capsule' || key === 'select'))) return;
    held.set(event.code, key);
    controls.send((stage) => stage.key(key, true));
  };

  const follow = (event: FocusEvent): void => {
    const cell = cellOf(event);
    if (cell && cell !== controls.view()?.cursor) controls.send((stage) => stage.setCursor(cell));
    if (!root.contains(event.relatedTarget as Node | null)) {
      controls.showCursor((event.target as Element).matches(':focus-visible'));
    }
  };

  const leave = (event: FocusEvent): void => {
    if (root.contains(event.relatedTarget as Node | null)) return;
    release();
    controls.showCursor(false);
  };

  root.addEventListener('keydown', press, { signal });
  root.addEventListener('keyup', (event) => lift(event.code), { signal });
  root.addEventListener('focusin', follow, { signal });
  root.addEventListener('focusout', leave, { signal });
  return { release };
}
