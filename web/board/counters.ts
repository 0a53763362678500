// What a host's counters show of a view.
import { COLORS } from './art/palette.ts';
import { partsOf, tokenOf } from './art/token.ts';

/** Goals whose keys alone do not say what is to be done. */
const GOAL_LABELS = new Map([
  ['paint', 'cells to paint'],
  ['stripe', 'stripes to set off'],
  ['wrapped', 'wrapped tiles to set off'],
  ['flame', 'flames to set off'],
  ['star', 'stars to set off'],
  ['nova', 'novas to set off'],
  ['prism', 'prisms to set off'],
  ['rocket', 'rockets to set off'],
  ['bomb', 'bombs to set off'],
  ['dart', 'darts to set off'],
]);

/** What a goal counts, in words. */
export function goalLabel(kind: string): string {
  return GOAL_LABELS.get(kind) ?? kind;
}

/** The tokens of a capsule that lies flat, from the letters of its colours. */
export function capsuleHalves(letters: string): string[] {
  return [...letters].map((letter, index) =>
    tokenOf(index === 0 ? 'halfRight' : 'halfLeft', partsOf(letter)?.color ?? COLORS[0]),
  );
}
