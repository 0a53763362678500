// Lets a gamepad work the menus. While the board has the focus, the board reads the gamepad itself.
import { notePress } from './tapping.ts';

const POLL_MS = 40;
const CONTROLS = 'a[href], button:not(:disabled), input, select';

function step(by: number): void {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter((each) => each.offsetParent);
  const at = controls.indexOf(document.activeElement as HTMLElement);
  controls.at((Math.max(at, by < 0 ? 0 : -1) + by) % controls.length)?.focus({ focusVisible: true });
}

function closeDialog(): void {
  document.activeElement?.closest('dialog')?.close();
}

/** By button number in the standard mapping. */
const ACTIONS: [number, () => void][] = [
  [0, () => (document.activeElement as HTMLElement | null)?.click()],
  [1, closeDialog],
  [9, closeDialog],
  [12, () => step(-1)],
  [13, () => step(1)],
  [14, () => step(-1)],
  [15, () => step(1)],
];

/** A button counts if it went down in a menu, and acts on coming up, so that no press reaches both menu and board. */
const wentDownInMenu = new Map<number, boolean>();
let wasOnBoard = true;
let timer: ReturnType<typeof setTimeout> | undefined;

export function pollGamepads(): void {
  clearTimeout(timer);
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  if (pads.length > 0) timer = setTimeout(pollGamepads, POLL_MS);
  const isOnBoard = !!document.activeElement?.closest('[role=grid]');
  for (const [button, action] of ACTIONS) {
    if (pads.some((pad) => pad.buttons[button]?.pressed)) {
      notePress(`button ${button}`);
      if (!wentDownInMenu.has(button)) wentDownInMenu.set(button, !isOnBoard && !wasOnBoard);
      continue;
    }
    if (wentDownInMenu.get(button) && !isOnBoard) action();
    wentDownInMenu.delete(button);
  }
  wasOnBoard = isOnBoard;
}
