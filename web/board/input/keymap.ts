/** The letters that work a board, beside the arrows, Enter, Space, Escape, Home and End. */
export const BOARD_KEYS = {
  left: 'a',
  right: 'd',
  up: 'w',
  down: 's',
  turnLeft: 'z',
  turnRight: 'x',
  readRow: 'r',
  readColumn: 'c',
};

/** Each is a {@link keyName}, or is empty if it is turned off. */
export type BoardKeys = typeof BOARD_KEYS;

/**
 * A key's name in lower case, without its modifiers: `h`, `7`, `?` or `arrowleft`. A layout that has no Latin letters,
 * or has its digits under Shift, gets those that a US keyboard has in the same places.
 */
export function keyName({ key = '', code = '', shiftKey }: KeyboardEvent): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey) return digit;
  const isForeign = !/^[ -~]+$/.test(key) || ['Dead', 'Process', 'Unidentified'].includes(key);
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (isForeign && letter ? letter : key).toLowerCase();
}

export function capsuleKeysInWords({ turnLeft, turnRight }: BoardKeys): string {
  const turning =
    turnLeft && turnRight ? `${turnLeft.toUpperCase()} and ${turnRight.toUpperCase()} turn` : 'Up turns';
  return `Arrows steer, ${turning}, Space drops.`;
}
