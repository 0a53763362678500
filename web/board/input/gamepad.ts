import type { Key } from '../engine.ts';
import type { Controls, Source } from './controls.ts';

type Press = Key | 'pause';

// By button number in the standard mapping.
const SHARED: Record<number, Press> = { 9: 'pause', 13: 'down', 14: 'left', 15: 'right' };
const ON_GRID: Record<number, Press> = { ...SHARED, 0: 'select', 1: 'cancel', 12: 'up' };
const IN_BOTTLE: Record<number, Press> = {
  ...SHARED,
  0: 'turnRight',
  1: 'turnLeft',
  2: 'turnLeft',
  3: 'drop',
  12: 'drop',
};
const POLL_MS = 16;
const STICK_THRESHOLD = 0.6;

function pressesOf(pad: Gamepad, bottle: boolean): Press[] {
  const [x = 0, y = 0] = pad.axes;
  const buttons = pad.buttons.flatMap(
    ({ pressed }, index) => (pressed && (bottle ? IN_BOTTLE : ON_GRID)[index]) || [],
  );
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return buttons;
  if (Math.abs(x) > Math.abs(y)) return [...buttons, x < 0 ? 'left' : 'right'];
  // A stick strays upward too easily to be trusted with the hard drop.
  return y < 0 && bottle ? buttons : [...buttons, y < 0 ? 'up' : 'down'];
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions policy, or a page without HTTPS, can withhold gamepads.
    return [];
  }
}

/** Gamepads raise no button events, so they are polled while one is connected. They play the focused board. */
export function listenToGamepads(controls: Controls): Source {
  const { signal } = controls;
  let held = new Set<Press>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const lift = (press: Press): void => {
    if (press !== 'pause') controls.send((stage) => stage.key(press, false));
  };

  const poll = (): void => {
    clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
    const view = controls.view();
    const bottle = view?.mode === 'capsule' && !view.aim;
    const before = held;
    const own = controls.options().ownPads?.(pads) ?? (controls.focused() ? pads : []);
    held = new Set(own.flatMap((pad) => pressesOf(pad, bottle)));
    for (const press of before) if (!held.has(press)) lift(press);
    for (const press of held) {
      if (before.has(press)) continue;
      controls.showCursor(true);
      if (press === 'pause') controls.askPause();
      else controls.send((stage) => stage.key(press, true));
    }
  };

  addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  timer = setTimeout(poll);
  return { release: () => held.forEach(lift) };
}
