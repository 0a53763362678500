// The one map of the app's letter keys. Arrows, Enter, Space, Escape, Home, End and those with Ctrl are fixed.
import { useMemo } from 'preact/hooks';
import { BOARD_KEYS } from '../../board/index.ts';
import { changeSettings, currentSettings, type Settings, useSettings } from './settings.ts';

export const GAME_KEYS = {
  hint: 'h',
  moves: 'm',
  undo: 'u',
  bot: 'b',
  newGame: 'n',
  pause: 'p',
  ...BOARD_KEYS,
};
export const EDITOR_KEYS = {
  paint: 'b',
  erase: 'e',
  fill: 'f',
  mirror: 'm',
  color: 'c',
  variant: 'v',
  sandbox: 's',
  hold: 'k',
  step: 'n',
  reset: 'r',
  tryLevel: 'p',
  more: '?',
};
const DEFAULT_KEYS = { ...GAME_KEYS, ...EDITOR_KEYS };

export type Action = keyof typeof DEFAULT_KEYS;
/** An action that is turned off has an empty key. */
export type KeyMap = Record<Action, string>;

export function keyMapOf({ letterKeys, keys }: Pick<Settings, 'letterKeys' | 'keys'>): KeyMap {
  const keyOf = (action: string, usual: string): string => (letterKeys ? String(keys[action] ?? usual) : '');
  return Object.fromEntries(
    Object.entries(DEFAULT_KEYS).map(([action, usual]) => [action, keyOf(action, usual)]),
  ) as KeyMap;
}

export function useKeyMap(): KeyMap {
  const settings = useSettings();
  return useMemo(() => keyMapOf(settings), [settings.letterKeys, JSON.stringify(settings.keys)]);
}

/** A key does one thing in a game and one in the editor, so the action that had it gets this one's old key. Returns that action. */
export function bindKey(action: Action, key: string): Action | undefined {
  const { keys } = currentSettings();
  const before = keyMapOf({ letterKeys: true, keys });
  const peers = Object.keys(action in GAME_KEYS ? GAME_KEYS : EDITOR_KEYS) as Action[];
  const rival = peers.find((peer) => key !== '' && before[peer] === key);
  changeSettings({ keys: { ...keys, ...(rival && { [rival]: before[action] }), [action]: key } });
  return rival === action ? undefined : rival;
}

/** Such as `Hint (H)`. */
export function withKey(label: string, key: string | undefined): string {
  return key ? `${label} (${key.toUpperCase()})` : label;
}
