import { later } from './later.ts';
import { type Pen, placed, twinkle } from './paint.ts';
import { type Color, colorNamed } from './palette.ts';
import { paintPiece, paintRaised, type Style } from './pieces.ts';
import { skinned } from './themes.ts';
import { type Shape, tokenOf } from './token.ts';

type Icon = (pen: Pen, style: Style) => void;

function piece(token: string): Icon {
  return (pen, style) => paintPiece(pen, token, style);
}

function tile(shape: Shape, color: Color): Icon {
  return (pen, style) => paintPiece(pen, tokenOf(shape, color), style);
}

/** Any colour counts, so it is white, with a glint that parts it from the goal of white tiles. */
function special(shape: Shape): Icon {
  return (pen, style) => {
    tile(shape, 'w')(pen, style);
    twinkle(pen, [30, -30], 19);
  };
}

/** Any colour counts, so it shows three. */
function three(shape: Shape): Icon {
  return (pen, style) => {
    placed(pen, [0, -20], 0.6, () => tile(shape, 'y')(pen, style));
    placed(pen, [-21, 19], 0.6, () => tile(shape, 'r')(pen, style));
    placed(pen, [22, 18], 0.6, () => tile(shape, 'b')(pen, style));
  };
}

export const POWER_UP_GOALS = new Map([
  ['rocket', '*-'],
  ['bomb', '*@'],
  ['dart', '*^'],
]);

const ICONS = new Map<string, Icon>(
  Object.entries({
    tiles: three('tile'),
    score: (pen, { theme }) => skinned(theme, later.paintMedal, 'score')(pen),
    jelly: (pen, { theme }) => skinned(theme, later.paintJellyMould, 'jelly', 'jelly-1')(pen),
    paint: (pen, { theme }) => skinned(theme, later.paintWetCell, 'paint')(pen),
    crate: piece('#1'),
    lock: (pen, { look, theme }) => paintRaised(pen, look, skinned(theme, later.paintLock, 'lock')),
    stone: piece('s'),
    moss: piece('m'),
    cargo: piece('$'),
    virus: three('virus'),
    special: tile('rowStripe', 'p'),
    stripe: special('rowStripe'),
    wrapped: special('wrapped'),
    flame: special('flame'),
    star: special('star'),
    nova: special('nova'),
    prism: tile('prism', 'w'),
    ...Object.fromEntries([...POWER_UP_GOALS].map(([kind, token]) => [kind, piece(token)])),
  } satisfies Record<string, Icon>),
);

/** Paints what a goal counts. `kind` is its key in a level file. */
export function paintGoal(pen: Pen, kind: string, style: Style): void {
  const color = colorNamed(kind);
  const icon = color ? tile('tile', color) : ICONS.get(kind);
  const own = style.pieces?.find(({ name, token }) => token && name === kind);
  if (icon) icon(pen, style);
  else if (own) paintRaised(pen, style.look, (inner) => later.paintOwnGoal(inner, own, style));
  else later.paintStandIn(pen, '?');
}
