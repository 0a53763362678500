import type { Look } from './art/palette.ts';
import { GEMS, type Theme } from './art/themes.ts';
import type { Cue, View } from './engine.ts';
import { BOARD_KEYS, type BoardKeys } from './input/keymap.ts';

export interface BoardOptions {
  theme: Theme;
  look: Look;
  /** Drops particles, shake and fidgeting. By default, as the system asks. */
  reducedMotion: boolean;
  /** How fast animations run; 1 is normal. */
  speed: number;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  /** Ignores the player, while the game goes on. */
  locked: boolean;
  /** Stops time, and ignores the player. */
  paused: boolean;
  /** Leaves touches and keys to the page, so that it scrolls. */
  scrolls: boolean;
  keys: BoardKeys;
  /** Its share of the gamepads, where it has one. Otherwise it has them all, while it has the focus. */
  ownPads?: (all: Gamepad[]) => Gamepad[];
  /** The element that things collected for a goal fly to. */
  goalTarget: (index: number) => Element | null | undefined;
}

export interface BoardEvents {
  /** The game changed, or a new one is shown. */
  view: View;
  cue: Cue;
  /** The player has done nothing for a few seconds. Raised once, until they do something again. */
  idle: undefined;
  /** A gamepad's Start button was pressed. The host decides what follows. */
  pause: undefined;
}

export function defaultOptions(): BoardOptions {
  return {
    theme: GEMS,
    look: 'dark',
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    speed: 1,
    volume: 0.8,
    muted: false,
    locked: false,
    paused: false,
    scrolls: false,
    keys: BOARD_KEYS,
    goalTarget: () => undefined,
  };
}
