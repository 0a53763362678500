// Two players at one keyboard, or with a gamepad each.
import { type BOARD_KEYS, keyName } from '../../board/index.ts';
import type { Key } from '../engine.ts';
import { keyMapOf } from '../settings/keymap.ts';
import { currentSettings } from '../settings/settings.ts';
import type { Match } from './Match.ts';

type Hand = Record<string, Key>;

const RIGHT_HAND: Hand = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowdown: 'down',
  arrowup: 'turnRight',
  enter: 'drop',
};
const STEERING = ['left', 'right', 'down', 'up', 'turnLeft', 'turnRight'] as const;

/** The left-hand player needs letters, even if they are turned off as shortcuts. */
function letters(): typeof BOARD_KEYS {
  return keyMapOf({ ...currentSettings(), letterKeys: true });
}

export function keysInWords(side: number): string {
  const { left, right, down, up } = letters();
  const [steer, turn] = [`${left} ${down} ${right}`.toUpperCase(), up.toUpperCase()];
  return side === 0 ? `${steer} steer, ${turn} turns, Space drops.` : 'Arrows steer, Up turns, Enter drops.';
}

/** A single gamepad is the second player's. Of more, the first is the first player's. */
export function padsOf(side: number, all: Gamepad[]): Gamepad[] {
  return all.length === 1 ? all.slice(0, side) : all.slice(side, side + 1);
}

/** Gives each key to its own player, whichever bottle has the focus. Returns what stops that. */
export function shareKeyboard(match: Match): () => void {
  const life = new AbortController();
  const held = new Map<string, [Key, 0 | 1]>();
  const press = (event: KeyboardEvent): void => {
    const leftHand: Hand = {
      ...Object.fromEntries(STEERING.map((key) => [letters()[key], key])),
      ' ': 'drop',
    };
    const side = RIGHT_HAND[keyName(event)] ? 1 : 0;
    const key = (side ? RIGHT_HAND : leftHand)[keyName(event)];
    const isForPage =
      event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest('button');
    if (!key || !match.isOn || isForPage) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, [key, side]);
    match.key(key, true, side);
  };
  const lift = (code: string): void => {
    const [key, side] = held.get(code) ?? [];
    if (key && held.delete(code)) match.key(key, false, side);
  };
  addEventListener('keydown', press, { capture: true, signal: life.signal });
  addEventListener('keyup', (event) => lift(event.code), { signal: life.signal });
  addEventListener('blur', () => [...held.keys()].forEach(lift), { signal: life.signal });
  return () => life.abort();
}
