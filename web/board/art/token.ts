import { COLORS, type Color, RAMPS, type Ramp, SLATE } from './palette.ts';

/** A level-file token taken apart: `r-!` is the kind `r`, the mark `-` and a lock. */
export interface Piece {
  kind: string;
  color: Color | undefined;
  /** A special, virus or capsule mark, `~` when primed, or a crate's layers. */
  mark: string;
  locked: boolean;
}

export function parseToken(token: string): Piece {
  const kind = token.charAt(0);
  return {
    kind,
    color: COLORS.find((color) => color === kind),
    mark: token.slice(1).replace('!', ''),
    locked: token.endsWith('!'),
  };
}

export function rampOf(color: Color | undefined): Ramp {
  return color ? RAMPS[color] : SLATE;
}
